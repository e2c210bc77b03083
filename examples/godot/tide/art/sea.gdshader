// One sheet of water, which swells around each lighthouse to its level.
shader_type canvas_item;

const vec2 SIZE = vec2(1280.0, 720.0);

// For each lighthouse, its x and the water's rise there.
uniform vec2 swells[8];
uniform float reach = 130.0;
uniform float calm = 372.0;
uniform float phase = 0.0;
uniform vec4 shallow : source_color;

void fragment() {
	vec2 at = UV * SIZE;
	float surface = calm + 3.5 * sin(at.x / 37.0 + TIME * 1.3 + phase)
		+ 2.0 * sin(at.x / 17.0 - TIME * 1.9 + phase * 2.0);
	for (int i = 0; i < 8; i++) {
		surface -= swells[i].y * (1.0 - smoothstep(0.0, 1.0, abs(at.x - swells[i].x) / reach));
	}
	float depth = at.y - surface;
	float deep = smoothstep(330.0, 640.0, at.y);
	vec3 water = mix(shallow.rgb, vec3(0.02, 0.07, 0.18), deep);
	water += vec3(0.1, 0.22, 0.2) * exp(-depth / 22.0);
	float ray = sin((at.x - 640.0) / (at.y + 200.0) * 24.0 + 0.6 * sin(TIME * 0.4));
	water += 0.025 * ray * (1.0 - deep) * smoothstep(0.0, 60.0, depth);
	float foam = 1.0 - smoothstep(1.5, 4.0, depth);
	float body = mix(shallow.a, 1.0, smoothstep(calm - 6.0, calm + 26.0, at.y));
	COLOR = vec4(mix(water, vec3(0.9, 0.98, 1.0), 0.75 * foam), max(body, 0.9 * foam));
	COLOR.a *= smoothstep(-1.0, 1.0, depth);
}
