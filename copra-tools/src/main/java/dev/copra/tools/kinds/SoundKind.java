package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.audio.Sound;
import dev.copra.scene.Director;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

final class SoundKind implements AssetKind {
    /** With those that Cocos2d-x games often have and Copra refuses, so that a check reports them. */
    private static final Set<String> EXTENSIONS =
            Set.of("wav", "wave", "ogg", "oga", "mp3", "caf", "m4a", "aac", "mid");

    private static final Pattern START = Pattern.compile("RIFF....WAVE|OggS|ID3[\2\3\4]", Pattern.DOTALL);

    @Override
    public String name() {
        return "sound";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        String start = new String(file.bytes(), 0, Math.min(12, file.bytes().length), StandardCharsets.ISO_8859_1);
        return EXTENSIONS.contains(file.extension()) || START.matcher(start).lookingAt();
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        Sound sound = director.assets().load(path, Sound.STREAMED);
        facts.put("seconds", Math.round(sound.duration() * 1000) / 1000.0);
        facts.put("sampleRate", sound.sampleRate());
        facts.put("channels", sound.channels());
    }
}
