#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 sourceIn;
layout(location = 2) in vec4 keepIn;
layout(location = 3) in vec4 addIn;

layout(location = 0) out vec2 source;
layout(location = 1) out vec4 keep;
layout(location = 2) out vec4 add;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    float opacity;
} uniforms;

out gl_PerVertex { vec4 gl_Position; };

void main() {
    source = sourceIn;
    keep = keepIn * uniforms.opacity;
    add = addIn * uniforms.opacity;
    gl_Position = uniforms.matrix * position;
}
