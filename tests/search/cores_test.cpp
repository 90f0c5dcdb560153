#include "search/cores.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace sixfold::search {
namespace {

std::optional<int> quota_given(const std::string& groups,
                               const std::map<std::string, std::string>& files) {
  const std::string root = ::testing::TempDir() + "sixfold-groups-" + std::to_string(getpid());
  const auto write = [](const std::filesystem::path& path, const std::string& text) {
    create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  };
  write(root + "/proc/self/cgroup", groups);
  const std::string top = root + "/sys/fs/cgroup/";
  for (const auto& [name, text] : files) write(top + name, text);
  const auto quota = quota_in_cores(root);
  std::filesystem::remove_all(root);
  return quota;
}

TEST(Quota, IsRoundedUpToWholeCores) {
  EXPECT_EQ(quota_given("0::/", {{"cpu.max", "200000 100000"}}), 2);
  EXPECT_EQ(quota_given("0::/", {{"cpu.max", "200001 100000"}}), 3);
  EXPECT_EQ(quota_given("0::/", {{"cpu.max", "1000 100000"}}), 1);
}

TEST(Quota, IsTheTightestOfAGroupAndItsParents) {
  EXPECT_EQ(quota_given("0::/a/b:c/d", {{"a/cpu.max", "500 100"},
                                        {"a/b:c/cpu.max", "300 100"},
                                        {"a/b:c/d/cpu.max", "max 100"},
                                        {"a/other/cpu.max", "100 100"}}),
            3);
}

TEST(Quota, OfVersion1ComesFromTheCpuController) {
  const std::map<std::string, std::string> files{
      {"cpu/a/cpu.cfs_quota_us", "400"},     {"cpu/a/cpu.cfs_period_us", "100"},
      {"cpu/a/b/cpu.cfs_quota_us", "-1"},    {"cpu/a/b/cpu.cfs_period_us", "100"},
      {"cpu/other/cpu.cfs_quota_us", "100"}, {"cpu/other/cpu.cfs_period_us", "100"}};
  EXPECT_EQ(quota_given("3:cpuset:/other\n2:cpuacct,cpu:/a/b\n0::/", files), 4);
}

TEST(Quota, IsFoundInAContainerThatSeesOnlyItsOwnGroup) {
  EXPECT_EQ(quota_given("1:cpu:/docker/12ab",
                        {{"cpu/cpu.cfs_quota_us", "150"}, {"cpu/cpu.cfs_period_us", "100"}}),
            2);
}

TEST(Quota, IsAbsentWhereNoneIsSetOrNoneCanBeRead) {
  for (const char* limit : {"max 100000", "", "100", "100 0", "many"}) {
    EXPECT_EQ(quota_given("0::/", {{"cpu.max", limit}}), std::nullopt) << limit;
  }
  for (const char* groups : {"", "nonsense", "0::", "0::a"}) {
    EXPECT_EQ(quota_given(groups, {}), std::nullopt) << groups;
  }
}

}  // namespace
}  // namespace sixfold::search
