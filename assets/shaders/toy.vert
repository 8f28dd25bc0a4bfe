#version 120
// A figure or a paw. Each of its parts is one of pose.glsl's pieces, whose colour is the player's accent.
#include pose.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;
uniform vec3 sun;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;  // its alpha is how far the accent dyes it
varying vec3 paint;
#ifdef FINE
varying vec3 normal;
varying vec3 to_eye;
varying float gloss;
#else
#include toy_light.glsl
#endif

void main() {
    vec3 world = placed();
    vec3 dyed = p3d_Color.rgb * mix(vec3(1.0), pieces[first() + 2].rgb, p3d_Color.a);
    paint = dyed * (1.0 - pieces[first() + 3].y);
#ifdef FINE
    normal = rotated(p3d_Normal);
    to_eye = eye - world;
    gloss = p3d_MultiTexCoord0.y;
#else
    paint = lit(paint, rotated(p3d_Normal), normalize(eye - world), p3d_MultiTexCoord0.y);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(world, 1.0);
}
