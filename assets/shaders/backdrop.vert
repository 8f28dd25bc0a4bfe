#version 120
uniform mat4 view_matrix;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;  // nothing here is lit, so it carries the colour
attribute vec4 maps;
varying vec3 paint;
varying vec2 offset;

void main() {
    paint = p3d_Normal;
    offset = maps.xy;
    gl_Position = view_matrix * p3d_Vertex;
}
