"""Ursina draws the scene: its entities, meshes, shaders and camera."""

import json
import sys

import pytest

from tools.drive import moves

# At each still picture, it says what is under Panda3D's root, and where Ursina's camera puts some points.
CENSUS = """
import json
from game import cli
from game.ui.shell import launch

def census(app):
    import numpy, ursina
    from panda3d.core import Point2, Point3

    scenery, triangles = app.scenery, {"ursina": 0, "other": 0}
    on_show = (path for path in app.base.render.find_all_matches("**/+GeomNode") if not path.is_hidden())
    for path in {*on_show, *scenery.stage.world.find_all_matches("**/+GeomNode;+s")}:
        entity = path.get_net_python_tag("Entity")
        own = isinstance(entity.model, ursina.Mesh) and entity.model.geomNode == path.node()
        own = own and isinstance(entity.shader, ursina.Shader)
        own = own and "p3d_ModelViewProjectionMatrix" in entity.shader.vertex
        count = sum(geom.get_primitive(0).get_num_primitives() for geom in path.node().get_geoms())
        triangles["ursina" if own else "other"] += count
    errors = []
    for point in ((0, 0, 0), (90, -40, 20), (-60, 70, 150)):
        seen = Point2()
        from_the_camera = ursina.camera.get_relative_point(scenery.stage.world, Point3(*point))
        ursina.camera.lens.project(from_the_camera, seen)
        pixel = numpy.array([1 + seen.x, 1 - seen.y]) / 2 * app.size
        errors.append(float(abs(pixel - scenery.orbit.project(numpy.array(point))).max()))
    with open("census.jsonl", "a") as file:
        print(json.dumps({"triangles": triangles, "errors": errors}), file=file)

def loop(app, usual=launch._loop):
    app.watchers.insert(0, lambda active: app.loader.ready and app.scenery.stage.settled and census(app))
    return usual(app)

launch._loop = loop
cli.main()
"""


@pytest.mark.long
@pytest.mark.parametrize("game", ["tower", "swivel"])
def test_every_triangle_is_ursinas_and_its_camera_agrees_with_the_pointer(launch, folder, game):
    window = launch(game, "--players", "Zoé,cpu:easy", "--seed", "1", program=(sys.executable, "-c", CENSUS))
    (moves.swivel_move if game == "swivel" else moves.reckless_tower_move)(window)
    window.xdotool("mousemove", 400, 30, "click", 4, "click", 7)
    window.idle()
    window.picture()
    window.process.terminate()
    window.process.wait()
    last = json.loads((folder / "census.jsonl").read_text().splitlines()[-1])
    assert last["triangles"]["other"] == 0 and last["triangles"]["ursina"] > 10_000
    # A still picture's last sample is shifted by less than half a pixel.
    assert max(last["errors"]) < 0.6
