#version 440

layout(location = 0) in vec2 source;
layout(location = 1) in vec4 keep;
layout(location = 2) in vec4 add;

layout(location = 0) out vec4 colour;

layout(binding = 1) uniform sampler2D picture;

// The same sum as RunImage::lit(), on premultiplied pixels.
void main() {
    vec4 pixel = texture(picture, source);
    colour = pixel * keep + pixel.a * add;
}
