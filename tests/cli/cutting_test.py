"""Cutting sheets, read and measured by other programs: ezdxf, an XML parser and Poppler."""

import json
import math
import re
import subprocess
from xml.etree import ElementTree

from command import CommandTest

NUTS = ("--preset", "drive-ya-nuts", "--tile-size", 50, "--kerf", 0.2, "--bed", "400x300")
# For Debian's own Python, which has ezdxf.
READ_DXF = """
import ezdxf, json, sys
drawing = ezdxf.readfile(sys.argv[1])
audit = drawing.audit()
def corners(entity):
    is_loop = entity.dxftype() == "LWPOLYLINE" and entity.closed
    return [list(map(float, at)) for at in entity.get_points("xy")] if is_loop else []
print(json.dumps({
    "faults": len(audit.errors) + len(audit.fixes), "units": drawing.units,
    "colours": {layer.dxf.name: layer.color for layer in drawing.layers},
    "entities": len(drawing.modelspace()),
    "groups": {name: [[each.dxf.layer, corners(each)] for each in group] for name, group in drawing.groups},
}))
"""


class Cutting(CommandTest):
    def assert_tiles_measure(self, outlines):
        self.assertEqual(len(outlines), 7)
        for corners in outlines:
            self.assertEqual(len(corners), 6)
            for index in range(6):
                self.assertAlmostEqual(math.dist(corners[index], corners[index - 2]), 50.2, delta=0.002)
            self.assertTrue(all(4.99 < x < 395.01 and 4.99 < y < 295.01 for x, y in corners))

    def test_dxf_has_layers_groups_and_millimetres(self):
        self.sixfold("draw", *NUTS, "--tray", "-o", "cut.dxf")
        command = ["/usr/bin/python3", "-c", READ_DXF, self.folder / "cut.dxf"]
        read = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        self.assertEqual((read["faults"], read["units"]), (0, 4))
        self.assertEqual([read["colours"][name] for name in ("cut", "score", "fill")], [1, 5, 7])
        self.assertEqual(sum(map(len, read["groups"].values())), read["entities"])
        self.assertEqual(len(read["groups"]), 2 + 7)
        tiles = [members for name, members in read["groups"].items() if name.startswith("tile")]
        self.assertTrue(all({layer for layer, _ in members} == {"cut", "score", "fill"} for members in tiles))
        self.assert_tiles_measure([points for tile in tiles for layer, points in tile if layer == "cut"])

    def test_svg_has_a_group_for_each_tile_and_a_colour_for_each_job(self):
        for flags, jobs in (((), ["fill", "score", "cut"]), (("--plain",), ["fill", "cut"])):
            self.sixfold("draw", *NUTS, *flags, "-o", "cut.svg")
            root = ElementTree.parse(self.folder / "cut.svg").getroot()
            self.assertEqual((root.get("width"), root.get("viewBox")), ("400mm", "0 0 400 300"))
            tiles = root.findall("{*}g")
            paints = {"cut": ("none", "#ff0000"), "score": ("none", "#0000ff"), "fill": ("#000000", None)}
            for tile in tiles:
                self.assertEqual([layer.get("class") for layer in tile], jobs)
                for layer in tile:
                    found = {(each.get("fill"), each.get("stroke")) for each in layer}
                    self.assertEqual(found, {paints[layer.get("class")]})
            paths = [re.findall(r"([\d.]+) ([\d.]+)", tile[-1][0].get("d")) for tile in tiles]
            self.assert_tiles_measure([[(float(x), float(y)) for x, y in path] for path in paths])

    def test_pdf_has_the_size_of_the_bed_and_of_the_tile(self):
        self.file("one.txt", "shape: square\nboard: rectangle 1x1\na b c d\n")
        self.sixfold("draw", "one.txt", "--tile-size", 50, "--bed", "80x70", "-o", "cut.pdf")
        command = ["pdftoppm", "-r", "254", "-gray", self.folder / "cut.pdf"]
        _, size, _, pixels = subprocess.run(command, capture_output=True, check=True).stdout.split(b"\n", 3)
        width, height = map(int, size.split())
        self.assertTrue(abs(width - 800) <= 1 and abs(height - 700) <= 1)
        inked = [x for x in range(width) if pixels[300 * width + x] < 200]
        self.assertAlmostEqual((inked[-1] - inked[0]) / 10, 50, delta=0.21)
