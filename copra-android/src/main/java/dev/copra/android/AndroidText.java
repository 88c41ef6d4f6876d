package dev.copra.android;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.graphics.Matrix;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.view.View;
import android.view.inputmethod.CursorAnchorInfo;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.TextDevice;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The soft keyboard and the clipboard. The game's calls are passed to the UI thread, which owns all the state here. */
final class AndroidText implements TextDevice {
    /** Going from one field to the next stops a session and starts another, which should not lower the keyboard. */
    private static final long HIDE_DELAY_MILLIS = 50;

    private final Context context;
    private final Consumer<PlatformEvent> inbox;
    private final Handler uiThread = new Handler(Looper.getMainLooper());
    private final InputMethodManager keyboards;
    private final ClipboardManager clipboard;
    private @Nullable View view;
    private @Nullable TextMirror mirror;
    private int keyboardPixels;

    AndroidText(Context context, Consumer<PlatformEvent> inbox) {
        this.context = context;
        this.inbox = inbox;
        keyboards = Objects.requireNonNull(context.getSystemService(InputMethodManager.class));
        clipboard = Objects.requireNonNull(context.getSystemService(ClipboardManager.class));
    }

    // ---- From the view

    /** A session goes on in the view of a recreated activity. */
    void attach(View newView) {
        view = newView;
        newView.getViewTreeObserver().addOnGlobalLayoutListener(this::measureKeyboard);
    }

    void detach(View oldView) {
        if (oldView.equals(view)) {
            view = null;
        }
    }

    boolean isTakingText() {
        return mirror != null;
    }

    @Nullable
    InputConnection connect(View editor, EditorInfo info) {
        return mirror == null ? null : new TextConnection(editor, mirror, this, info);
    }

    void measureKeyboard() {
        int pixels = view == null ? 0 : coveredRows(view);
        if (pixels != keyboardPixels) {
            keyboardPixels = pixels;
            inbox.accept(new PlatformEvent.KeyboardInset(pixels));
        }
    }

    /** Tells the keyboard how the text now stands. */
    void announce(TextMirror changed) {
        if (view == null || !changed.equals(mirror)) {
            return;
        }
        TextValue value = changed.value();
        int from = value.isComposing() ? value.composingFrom() : -1;
        int to = value.isComposing() ? value.composingTo() : -1;
        keyboards.updateSelection(view, value.anchor(), value.caret(), from, to);
        if (changed.extractToken != null) {
            keyboards.updateExtractedText(view, changed.extractToken, changed.extract());
        }
        if (changed.caretWanted && changed.caret != null) {
            Rect caret = changed.caret;
            int[] origin = new int[2];
            view.getLocationOnScreen(origin);
            Matrix toScreen = new Matrix();
            toScreen.setTranslate(origin[0], origin[1]);
            float bottom = caret.y() + caret.height();
            keyboards.updateCursorAnchorInfo(
                    view,
                    new CursorAnchorInfo.Builder()
                            .setMatrix(toScreen)
                            .setSelectionRange(value.anchor(), value.caret())
                            .setInsertionMarkerLocation(
                                    caret.x(), caret.y(), bottom, bottom, CursorAnchorInfo.FLAG_HAS_VISIBLE_REGION)
                            .build());
        }
    }

    // ---- From the game

    @Override
    public void start(int session, TextKind kind, TextValue value) {
        uiThread.post(() -> {
            mirror = new TextMirror(session, kind, value, inbox);
            restartInput();
        });
        showKeyboard();
    }

    @Override
    public void update(TextValue value, int editsSeen) {
        uiThread.post(() -> {
            if (mirror != null && mirror.follow(value, editsSeen)) {
                announce(mirror);
            }
        });
    }

    @Override
    public void dropComposition() {
        uiThread.post(this::restartInput);
    }

    @Override
    public void place(Rect field, Rect caret) {
        uiThread.post(() -> {
            if (mirror != null) {
                mirror.caret = caret;
                if (mirror.caretWanted && !mirror.isInBatch()) {
                    announce(mirror);
                }
            }
        });
    }

    @Override
    public void showKeyboard() {
        uiThread.post(() -> {
            if (view != null && mirror != null) {
                view.requestFocus();
                keyboards.showSoftInput(view, 0);
            }
        });
    }

    @Override
    public void stop() {
        uiThread.post(() -> mirror = null);
        uiThread.postDelayed(this::hideIfIdle, HIDE_DELAY_MILLIS);
    }

    @Override
    public void copy(String text) {
        uiThread.post(() -> {
            try {
                clipboard.setPrimaryClip(ClipData.newPlainText("", text));
            } catch (RuntimeException refused) {
                AndroidGame.warn("The clipboard refused a text of " + text.length() + " characters: " + refused);
            }
        });
    }

    @Override
    public void requestPaste() {
        uiThread.post(() -> {
            ClipData clip = clipboard.getPrimaryClip();
            if (clip != null && clip.getItemCount() > 0) {
                inbox.accept(new PlatformEvent.Paste(
                        clip.getItemAt(0).coerceToText(context).toString()));
            }
        });
    }

    private void hideIfIdle() {
        if (view != null && mirror == null) {
            keyboards.hideSoftInputFromWindow(view.getWindowToken(), 0);
            restartInput();
        }
    }

    private void restartInput() {
        if (view != null) {
            keyboards.restartInput(view);
        }
    }

    private int coveredRows(View shown) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            return Api30.keyboardHeight(shown);
        }
        // Before that, a full-screen window learns of the keyboard only by what is left visible of it.
        var visible = new android.graphics.Rect();
        shown.getWindowVisibleDisplayFrame(visible);
        int[] origin = new int[2];
        shown.getLocationOnScreen(origin);
        return mirror == null ? 0 : Math.max(0, origin[1] + shown.getHeight() - visible.bottom);
    }
}
