// In the lamp's pictures, red is how much light gets by, and green the height of what stops the rest.
const float TALLEST_MM = 640.0;

// How far the edge of a shadow spreads, in millimetres, on something at that height.
float penumbra(vec2 seen, float height) {
    float blocker = TALLEST_MM * seen.g / max(1.0 - seen.r, 0.02);
    return 0.8 + 0.04 * clamp(blocker - height, 0.0, 330.0);
}
