// A large picture whose pixels are either solid or clear. Without a GPU it costs half of what the
// default shader does, which blends and lights every pixel.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 texel = texture(TEXTURE, UV);
	if (texel.a < 0.5) {
		discard;
	}
	COLOR = vec4(texel.rgb * tint.rgb, 1.0);
}
