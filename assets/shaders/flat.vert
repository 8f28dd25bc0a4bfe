#version 120
#include pose.glsl
uniform mat4 view_matrix;
varying vec4 paint;

void main() {
    paint = vec4(pieces[first() + 2].rgb * marks.y, pieces[first() + 3].z);
    gl_Position = view_matrix * vec4(placed(), 1.0);
}
