// Everything solid. A vertex's colour is the light that reaches it from portals and landmarks.
shader_type spatial;
render_mode specular_disabled;

uniform sampler2D atlas : source_color, filter_nearest, repeat_disable;
uniform sampler2D glow : source_color, filter_nearest, repeat_disable;

void fragment() {
	vec4 texel = texture(atlas, UV);
	vec4 shining = texture(glow, UV);
	if (texel.a < 0.5) {
		discard;
	}
	ALBEDO = texel.rgb * (1.0 - 0.7 * shining.a);
	EMISSION = mix(texel.rgb * COLOR.rgb, shining.rgb * 0.9, shining.a);
}

#include "lantern.gdshaderinc"
