// The lamp wraps round a toy, so that no face is ever in the dark, and the room lights its outline.
vec3 lit(vec3 colour, vec3 n, vec3 view, float varnish) {
    float facing = clamp(dot(n, view), 0.0, 1.0);
    float lamp = clamp(0.7 * dot(n, sun) + 0.3, 0.0, 1.0);
    vec3 falling = vec3(0.50, 0.46, 0.46) + 0.25 * facing + vec3(0.42, 0.39, 0.33) * lamp;
    float edge = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
    float mirrored = clamp(dot(n, normalize(sun + view)), 0.0, 1.0);
    float shine = (0.06 + 0.5 * varnish) * mirrored / (mirrored + (8.0 + 50.0 * varnish) * (1.0 - mirrored));
    return colour * falling + vec3(0.30, 0.21, 0.12) * edge * (0.6 + 0.4 * n.z) + shine * shine * 2.0;
}
