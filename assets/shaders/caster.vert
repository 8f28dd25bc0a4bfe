#version 120
#include pose.glsl
#include penumbra.glsl
uniform mat4 light_matrix;
varying float height;

void main() {
    vec3 world = placed();
    height = world.z / TALLEST_MM;
    gl_Position = light_matrix * vec4(world, 1.0);
}
