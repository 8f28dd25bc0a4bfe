#version 120
attribute vec4 p3d_Vertex;
varying vec2 uv;

void main() {
    uv = p3d_Vertex.xy;
    gl_Position = vec4(p3d_Vertex.xy * 2.0 - 1.0, 0.0, 1.0);
}
