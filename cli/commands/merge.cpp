// sixfold merge
#include "invocation.hpp"
#include "io/checkpoint_file.hpp"

namespace sixfold::cli {
namespace {

int run_merge(Invocation& invocation) {
  const std::vector<std::string>& paths = invocation.arguments().files();
  invocation.await_result(1);
  std::vector<Checkpoint> shards;
  for (const std::string& path : paths) shards.push_back(load_checkpoint(path));
  const Result result = merge(shards, paths);
  invocation.write(Report::on(shards[0].puzzle(), invocation.format())->result(result));
  return invocation.status_of(result);
}

}  // namespace

Command merge_command() {
  return {"merge",
          "FILE...",
          "Add up the checkpoints of a count's finished shards",
          {},
          {{"sixfold merge shards/*.saved", "the exact total, or which shards are not ready"}},
          run_merge,
          false};
}

}  // namespace sixfold::cli
