#version 120
#include pose.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 light_matrix;
uniform vec3 eye;
uniform vec3 sun;
uniform vec3 shadow_nudge;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;  // no colour, but where the grain and the icon lie
varying vec3 in_light;
varying vec4 uv;
varying vec4 paint;
varying vec4 light;  // from the room and from the lamp, how squarely it mirrors the lamp, and dimming
varying vec2 cell;
#if defined(GLOSSY) || defined(FINE)
varying vec3 normal;
varying vec3 halfway;
#endif
#ifdef FINE
varying vec3 point;
#endif

void main() {
    vec3 world = placed();
    vec4 colour = pieces[first() + 2];
    vec4 effects = pieces[first() + 3];
    vec3 to_eye = normalize(eye - world);
    vec3 n = rotated(p3d_Normal);
    vec3 mirror = normalize(sun + to_eye + vec3(0.0, 0.0, 0.1));
#if defined(GLOSSY) || defined(FINE)
    normal = n;
    halfway = mirror;
#endif
#ifdef FINE
    point = world;
#endif
    // Pushed along the normal, so that a surface does not shadow itself.
    in_light = (light_matrix * vec4(world + n * 1.6, 1.0)).xyz * 0.5 + 0.5 + shadow_nudge;
    uv = p3d_Color;
#ifndef ONE_PICTURE
    uv.xy += p3d_MultiTexCoord0.x * vec2(0.37, 0.61);
#endif
    paint = vec4(colour.rgb * p3d_MultiTexCoord0.y, effects.z);
    float row = floor((colour.w + 0.5) / 11.0);
    cell = vec2(colour.w - row * 11.0, 10.0 - row);
    float room = 0.02 * n.z + 0.36 * max(dot(n, to_eye), 0.0) + effects.x;
    light = vec4(room, max(dot(n, sun), 0.0), max(dot(n, mirror), 0.0), 1.0 - effects.y);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(world, 1.0);
}
