"""Draws the scene of render.sh with Cycles, and prints the seconds. Takes a model and a picture."""

import math
import sys
import time

import bpy
from mathutils import Matrix, Vector


def matt(shape, albedo):
    material = bpy.data.materials.new("matt")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (albedo, albedo, albedo, 1)
    material.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs["Surface"])
    shape.data.materials.clear()
    shape.data.materials.append(material)


def aim(thing, way):
    thing.rotation_euler = way.to_track_quat("-Z", "Y").to_euler()


model, picture = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene

bpy.ops.wm.obj_import(filepath=model)
statue = bpy.context.selected_objects[0]
statue.data.transform(statue.matrix_world)
statue.matrix_world = Matrix()
heights = [vertex.co.z for vertex in statue.data.vertices]
statue.data.transform(Matrix.Translation((0, 0, -min(heights))))
statue.data.transform(Matrix.Scale(2 / (max(heights) - min(heights)), 4))
for face in statue.data.polygons:
    face.use_smooth = True
matt(statue, 0.7)
bpy.ops.mesh.primitive_plane_add(size=40)
matt(bpy.context.object, 0.3)

bpy.ops.object.light_add(type="SUN")
azimuth, elevation = math.radians(220), math.radians(40)
bpy.context.object.data.energy = 3
aim(bpy.context.object, -Vector((math.sin(azimuth), math.cos(azimuth), math.tan(elevation))))
scene.world = bpy.data.worlds.new("sky")
scene.world.color = (0.25, 0.35, 0.5)

bpy.ops.object.camera_add(location=(0, -4.4, 1.6))
scene.camera = bpy.context.object
scene.camera.data.sensor_fit = "VERTICAL"
scene.camera.data.angle_y = math.radians(30)
aim(scene.camera, Vector((0, 4.4, -0.6)))

scene.render.engine = "CYCLES"
scene.render.resolution_x, scene.render.resolution_y = 720, 1080
scene.render.filepath = picture
scene.cycles.samples = 64
scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 4
scene.cycles.use_adaptive_sampling = False
scene.cycles.use_denoising = False

start = time.perf_counter()
bpy.ops.render.render(write_still=True)
print("seconds", time.perf_counter() - start)
