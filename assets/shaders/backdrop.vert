#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;  // nothing here is lit, so it carries the colour
attribute vec4 p3d_Color;
varying vec3 paint;
varying vec2 offset;

void main() {
    paint = p3d_Normal;
    offset = p3d_Color.xy;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
