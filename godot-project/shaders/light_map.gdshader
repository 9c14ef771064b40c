// Multiplies the screen by the light map, in steps so that light stays pixel art.
shader_type canvas_item;
render_mode blend_mul, unshaded;

const float STEPS = 12.0;

// The tint where no light falls. Steps count up from it, so unlit areas stay flat.
uniform vec3 ambient;

void fragment() {
	vec3 gain = texture(TEXTURE, UV).rgb - ambient;
	float strength = max(max(gain.r, gain.g), max(gain.b, 0.001));
	float checker = mod(floor(FRAGCOORD.x) + floor(FRAGCOORD.y), 2.0);
	float stepped = floor(strength * STEPS + 0.35 + 0.3 * checker) / STEPS;
	COLOR = vec4(min(ambient + gain * (stepped / strength), 1.0), 1.0);
}
