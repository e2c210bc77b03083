// Dusk: a gradient, stars, a low sun and drifting cloud.
shader_type canvas_item;

const vec2 SIZE = vec2(1280.0, 400.0);

float hash(vec2 cell) {
	return fract(sin(dot(cell, vec2(127.1, 311.7))) * 43758.5453);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 part = smoothstep(0.0, 1.0, fract(at));
	return mix(
		mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x),
		mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x), part.y);
}

void fragment() {
	vec2 at = UV * SIZE;
	vec3 sky = mix(vec3(0.05, 0.08, 0.22), vec3(0.30, 0.24, 0.48), smoothstep(0.0, 0.6, UV.y));
	sky = mix(sky, vec3(0.96, 0.55, 0.45), smoothstep(0.42, 0.95, UV.y));
	sky += vec3(0.5, 0.36, 0.12) * exp(-length((at - vec2(640.0, 350.0)) / vec2(380.0, 110.0)));

	vec2 cell = floor(at / 34.0);
	vec2 star = (cell + 0.1 + 0.8 * vec2(hash(cell), hash(cell + 7.0))) * 34.0;
	float twinkle = 0.6 + 0.4 * sin(TIME * 1.5 + hash(cell + 3.0) * 40.0);
	float shown = step(0.62, hash(cell + 13.0)) * (1.0 - smoothstep(0.1, 0.55, UV.y));
	sky += shown * twinkle * (1.0 - smoothstep(0.3, 1.5, distance(at, star)));

	vec2 wind = vec2(at.x + TIME * 6.0, at.y);
	float cloud = 0.7 * noise(wind / vec2(260.0, 26.0)) + 0.3 * noise(wind / vec2(80.0, 11.0));
	float band = smoothstep(0.25, 0.6, UV.y) * (1.0 - smoothstep(0.7, 0.9, UV.y));
	sky = mix(sky, vec3(1.0, 0.72, 0.62), 0.45 * band * smoothstep(0.52, 0.8, cloud));
	COLOR = vec4(sky, 1.0);
}
