// A portal or a whirlpool, in the colour of its vertices. An alpha below 1 cuts it to a circle.
shader_type spatial;
render_mode unshaded;

const float TEXELS = 28.0;

void fragment() {
	vec2 from_middle = (floor(UV * TEXELS) + 0.5) / TEXELS * 2.0 - 1.0;
	float radius = length(from_middle);
	if (COLOR.a < 0.9 && radius > 1.0) {
		discard;
	}
	float arms = sin(atan(from_middle.y, from_middle.x) * 3.0 + radius * 9.0 + TIME * 3.0);
	float level = floor((1.15 - radius * 0.75 + arms * 0.24) * 5.0) / 5.0;
	ALBEDO = mix(COLOR.rgb * (0.2 + 0.9 * max(level, 0.0)), vec3(1.0), max(level - 0.75, 0.0) * 1.8);
}
