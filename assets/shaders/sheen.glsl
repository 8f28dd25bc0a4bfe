// The table's varnish, which is worn and so smears what it mirrors. It follows varnish.glsl.
uniform vec3 eye;
uniform vec3 sun;

float sheen(vec3 point, float ripple, float blur) {
    vec3 ray = normalize(point - eye);
    float share = fresnel(-ray.z);
    return 0.2 * share * mirrored(vec3(ray.x + ripple, ray.y, -ray.z + ripple), sun, blur).g;
}
