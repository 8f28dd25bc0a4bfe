#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 shape;  // width, height, corner radius and border, in pixels
attribute vec4 p3d_Vertex;
varying vec2 offset;

void main() {
    offset = (p3d_Vertex.xy - 0.5) * shape.xy;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
