#version 120
#include pose.glsl
uniform mat4 light_matrix;

void main() { gl_Position = light_matrix * vec4(placed(), 1.0); }
