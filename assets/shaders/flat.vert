#version 120
#include pose.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
varying vec4 paint;

void main() {
    paint = vec4(pieces[first() + 2].rgb * p3d_MultiTexCoord0.y, pieces[first() + 3].z);
#ifdef FADING
    paint.a *= p3d_MultiTexCoord0.y;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(placed(), 1.0);
}
