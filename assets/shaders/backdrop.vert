#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;  // nothing here is lit, so it carries the colour
attribute vec4 p3d_Color;  // where in the picture, or in the lamp
varying vec3 paint;
varying vec2 place;

void main() {
    paint = p3d_Normal;
    place = p3d_Color.xy;
    // A camera that stands well back is among the furniture, so what is on its side sinks below the table.
    vec4 point = p3d_Vertex;
    if (dot(point.xy, eye.xy) > 0.4 * length(point.xy) * length(eye.xy)) point.z = min(point.z, -330.0);
    gl_Position = p3d_ModelViewProjectionMatrix * point;
}
