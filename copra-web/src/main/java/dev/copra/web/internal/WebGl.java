package dev.copra.web.internal;

import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import dev.copra.gl.internal.Gl;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLSampler;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/**
 * WebGL 2. A context can be lost in the middle of a frame, and from then on it may create null objects, which some calls
 * refuse with an exception. Those calls are skipped, so that the frame ends quietly and the loss is handled as any other.
 */
public final class WebGl implements Gl {
    private final WebGl2Context gl;
    private final GlNames names = new GlNames();
    private final Staging staging = new Staging();

    /** Kept, because a lost context answers no questions. */
    private int maxTextureSize;

    private int maxRenderbufferSize;

    /** Kept, because WebGL would answer with an object. */
    private int boundFramebuffer;

    public WebGl(WebGl2Context gl) {
        this.gl = gl;
        adoptContext();
    }

    /** Forgets the objects of the context that was lost. */
    public void contextRestored() {
        names.clear();
        boundFramebuffer = 0;
        adoptContext();
    }

    private void adoptContext() {
        maxTextureSize = gl.getParameteri(MAX_TEXTURE_SIZE);
        maxRenderbufferSize = gl.getParameteri(MAX_RENDERBUFFER_SIZE);
        takeFlatValuesFromFirstVertex(gl);
    }

    /**
     * A browser offers this where its own graphics API reads the first vertex, and GL's rule of the last has to be
     * emulated in every draw. A triangle's flat values are the same at all three, so either will do.
     */
    @JSBody(params = "gl", script = """
        var choice = gl.getExtension('WEBGL_provoking_vertex');
        if (choice) {
            choice.provokingVertexWEBGL(choice.FIRST_VERTEX_CONVENTION_WEBGL);
        }
        """)
    private static native void takeFlatValuesFromFirstVertex(WebGl2Context gl);

    @Override
    public String versionDirective() {
        return "#version 300 es";
    }

    @Override
    public boolean isContextLost() {
        return gl.isContextLost();
    }

    @Override
    public int getInteger(int name) {
        return switch (name) {
            case MAX_TEXTURE_SIZE -> maxTextureSize;
            case MAX_RENDERBUFFER_SIZE -> maxRenderbufferSize;
            case FRAMEBUFFER_BINDING -> boundFramebuffer;
            default -> gl.getParameteri(name);
        };
    }

    @Override
    public void enable(int capability) {
        gl.enable(capability);
    }

    @Override
    public void disable(int capability) {
        gl.disable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        gl.viewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        gl.scissor(x, y, width, height);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        gl.clearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        gl.clear(mask);
    }

    @Override
    public void blendFunc(int source, int destination) {
        gl.blendFunc(source, destination);
    }

    @Override
    public void colorMask(boolean write) {
        gl.colorMask(write, write, write, write);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        gl.stencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int onPass) {
        gl.stencilOp(KEEP, KEEP, onPass);
    }

    @Override
    public void stencilMask(int mask) {
        gl.stencilMask(mask);
    }

    @Override
    public void readPixels(int width, int height, byte[] out) {
        var pixels = new Uint8Array(out.length);
        gl.readPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
        System.arraycopy(new Int8Array(pixels.getBuffer()).copyToJavaArray(), 0, out, 0, out.length);
    }

    @Override
    public int createTexture() {
        return names.add(gl.createTexture());
    }

    @Override
    public void deleteTexture(int texture) {
        gl.deleteTexture((WebGLTexture) names.remove(texture));
    }

    @Override
    public void activeTexture(int unit) {
        gl.activeTexture(unit);
    }

    @Override
    public void bindTexture(int texture) {
        gl.bindTexture(TEXTURE_2D, (WebGLTexture) names.get(texture));
    }

    @Override
    public void texImage2D(int internalFormat, int width, int height, int format, int type) {
        gl.texImage2D(TEXTURE_2D, 0, internalFormat, width, height, 0, format, type, (Uint8Array) null);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {
        int rowBytes = 4 * width;
        int rowsAtOnce = Staging.BYTES / rowBytes;
        for (int row = 0; row < height; row += rowsAtOnce) {
            int rows = Math.min(rowsAtOnce, height - row);
            Uint8Array part = staging.of(rgba, offset + row * rowBytes, rows * rowBytes);
            gl.texSubImage2D(TEXTURE_2D, 0, 0, y + row, width, rows, RGBA, UNSIGNED_BYTE, part);
        }
    }

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
        int rowWords = length / height;
        int rowsAtOnce = Staging.WORDS / rowWords;
        for (int row = 0; row < height; row += rowsAtOnce) {
            int rows = Math.min(rowsAtOnce, height - row);
            Uint32Array part = staging.of(words, offset + row * rowWords, rows * rowWords);
            gl.texSubImage2D(TEXTURE_2D, 0, 0, y + row, width, rows, format, UNSIGNED_INT, part);
        }
    }

    @Override
    public void generateMipmap() {
        gl.generateMipmap(TEXTURE_2D);
    }

    @Override
    public int createSampler() {
        return names.add(gl.createSampler());
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        if (!gl.isContextLost()) {
            gl.samplerParameteri((WebGLSampler) names.get(sampler), name, value);
        }
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        gl.bindSampler(unit, (WebGLSampler) names.get(sampler));
    }

    @Override
    public int createFramebuffer() {
        return names.add(gl.createFramebuffer());
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        gl.deleteFramebuffer((WebGLFramebuffer) names.remove(framebuffer));
    }

    @Override
    public void bindFramebuffer(int framebuffer) {
        boundFramebuffer = framebuffer;
        gl.bindFramebuffer(FRAMEBUFFER, (WebGLFramebuffer) names.get(framebuffer));
    }

    @Override
    public void framebufferTexture2D(int texture) {
        gl.framebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, (WebGLTexture) names.get(texture), 0);
    }

    @Override
    public int attachStencil(int width, int height) {
        WebGLRenderbuffer renderbuffer = gl.createRenderbuffer();
        gl.bindRenderbuffer(RENDERBUFFER, renderbuffer);
        gl.renderbufferStorage(RENDERBUFFER, DEPTH24_STENCIL8, width, height);
        gl.framebufferRenderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, renderbuffer);
        return names.add(renderbuffer);
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        gl.deleteRenderbuffer((WebGLRenderbuffer) names.remove(renderbuffer));
    }

    @Override
    public int createBuffer() {
        return names.add(gl.createBuffer());
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        gl.bindBuffer(target, (WebGLBuffer) names.get(buffer));
    }

    @Override
    public void bufferData(int target, int bytes, int usage) {
        gl.bufferData(target, bytes, usage);
    }

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {
        for (int from = 0; from < length; from += Staging.WORDS) {
            int count = Math.min(Staging.WORDS, length - from);
            gl.bufferSubData(target, byteOffset + from * Integer.BYTES, staging.of(words, from, count), 0, count);
        }
    }

    @Override
    public int createVertexArray() {
        return names.add(gl.createVertexArray());
    }

    @Override
    public void bindVertexArray(int vertexArray) {
        gl.bindVertexArray((WebGLVertexArrayObject) names.get(vertexArray));
    }

    @Override
    public void enableVertexAttribArray(int index) {
        gl.enableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset) {
        gl.vertexAttribIPointer(index, size, type, stride, byteOffset);
    }

    @Override
    public int createShader(int type) {
        return names.add(gl.createShader(type));
    }

    @Override
    public void shaderSource(int shader, String source) {
        if (!gl.isContextLost()) {
            gl.shaderSource((WebGLShader) names.get(shader), source);
        }
    }

    @Override
    public void compileShader(int shader) {
        if (!gl.isContextLost()) {
            gl.compileShader((WebGLShader) names.get(shader));
        }
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return gl.getShaderInfoLog((WebGLShader) names.get(shader));
    }

    @Override
    public void deleteShader(int shader) {
        gl.deleteShader((WebGLShader) names.remove(shader));
    }

    @Override
    public int createProgram() {
        return names.add(gl.createProgram());
    }

    @Override
    public void attachShader(int program, int shader) {
        if (!gl.isContextLost()) {
            gl.attachShader((WebGLProgram) names.get(program), (WebGLShader) names.get(shader));
        }
    }

    @Override
    public void linkProgram(int program) {
        if (!gl.isContextLost()) {
            gl.linkProgram((WebGLProgram) names.get(program));
        }
    }

    @Override
    public boolean isLinked(int program) {
        // Asked again afterwards, because the query is where a loss during linking comes to light.
        return gl.isContextLost()
                || gl.getProgramParameterb((WebGLProgram) names.get(program), LINK_STATUS)
                || gl.isContextLost();
    }

    @Override
    public String getProgramInfoLog(int program) {
        return gl.getProgramInfoLog((WebGLProgram) names.get(program));
    }

    @Override
    public void deleteProgram(int program) {
        gl.deleteProgram((WebGLProgram) names.remove(program));
    }

    @Override
    public void useProgram(int program) {
        gl.useProgram((WebGLProgram) names.get(program));
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return gl.isContextLost() ? 0 : names.add(gl.getUniformLocation((WebGLProgram) names.get(program), name));
    }

    @Override
    public void uniform1i(int location, int value) {
        gl.uniform1i((WebGLUniformLocation) names.get(location), value);
    }

    @Override
    public void uniform1f(int location, float value) {
        gl.uniform1f((WebGLUniformLocation) names.get(location), value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        gl.uniform2f((WebGLUniformLocation) names.get(location), x, y);
    }

    @Override
    public void uniform2fv(int location, float[] values) {
        gl.uniform2fv((WebGLUniformLocation) names.get(location), staging.of(values), 0, values.length);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        gl.uniform3f((WebGLUniformLocation) names.get(location), x, y, z);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        gl.uniform4f((WebGLUniformLocation) names.get(location), x, y, z, w);
    }

    @Override
    public void drawArrays(int first, int count) {
        gl.drawArrays(TRIANGLES, first, count);
    }

    @Override
    public void drawElements(int count, int byteOffset) {
        gl.drawElements(TRIANGLES, count, UNSIGNED_INT, byteOffset);
    }
}
