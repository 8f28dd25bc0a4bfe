// What a varnished surface mirrors: the lamp over the table, the room's two windows, and its warm walls.
// Towards one window. The other faces it.
const vec2 WINDOW = vec2(-0.371, 0.928);

// `blur` is how far the varnish smears it, in radians.
vec3 mirrored(vec3 ray, vec3 lamp, float blur) {
    // A window reaches below the table, or an upright column, seen from above, would never catch it.
    float across = abs(ray.x * WINDOW.y - ray.y * WINDOW.x) / max(length(ray.xy), 0.01);
    float panes = smoothstep(-blur, blur, 0.33 - across) * smoothstep(-blur, blur, 0.62 - abs(ray.z + 0.1));
    float bars = min(across, abs(ray.z - 0.3));
    panes *= smoothstep(-blur, blur, bars - 0.01);
    float off_lamp = distance(ray, lamp);
    float bulb = smoothstep(-blur, blur, 0.2 - off_lamp) + 0.04 * max(1.0 - off_lamp, 0.0);
    return vec3(0.42, 0.30, 0.20) * (0.7 + 0.3 * ray.z) + vec3(3.3, 3.4, 3.8) * panes + vec3(8.0, 7.2, 5.9) * bulb;
}

// The share of light that varnish mirrors: little when faced, and most when grazed.
float fresnel(float facing) {
    float slant = 1.0 - clamp(facing, 0.0, 1.0);
    return 0.06 + 0.6 * slant * slant * slant * slant * slant;
}
