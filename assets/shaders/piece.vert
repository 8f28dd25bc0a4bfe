#version 120
#include pose.glsl
uniform mat4 view_matrix;
uniform mat4 light_matrix;
uniform vec3 eye;
uniform vec3 sun;
attribute vec3 p3d_Normal;
attribute vec4 maps;  // where the grain and the icon lie
varying vec3 normal;
varying vec3 halfway;
varying vec3 in_light;
varying vec4 uv;
varying vec4 paint;
varying vec4 look;

void main() {
    vec3 world = placed();
    vec4 colour = pieces[first() + 2];
    vec4 effects = pieces[first() + 3];
    vec3 to_eye = normalize(eye - world);
    normal = rotated(p3d_Normal);
    halfway = normalize(sun + to_eye + vec3(0.0, 0.0, 0.1));
    // Pushed along the normal, so that a surface does not shadow itself.
    in_light = (light_matrix * vec4(world + normal * 1.6, 1.0)).xyz * 0.5 + 0.5;
    uv = maps;
#ifndef ONE_PICTURE
    uv.xy += marks.x * vec2(0.37, 0.61);
#endif
    paint = vec4(colour.rgb * marks.y, effects.z);
    float row = floor((colour.w + 0.5) / 8.0);
    float lamp = 0.36 * max(dot(normal, to_eye), 0.0) + effects.x;
    look = vec4(colour.w - row * 8.0, 7.0 - row, lamp, 1.0 - effects.y);
    gl_Position = view_matrix * vec4(world, 1.0);
}
