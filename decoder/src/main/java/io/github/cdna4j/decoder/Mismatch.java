package io.github.cdna4j.decoder;

/**
 * Why an instruction's text fits none of its forms: the objection of the form that it came nearest to. The message is
 * put together only if it is needed, since most objections are overtaken by a form that fits.
 */
final class Mismatch {
    private int progress = -1;
    private int position;
    private Object[] parts = {};

    /** Notes an objection. Always false, for the caller to return. */
    boolean note(int newProgress, int newPosition, Object... newParts) {
        if (newProgress > progress) {
            progress = newProgress;
            position = newPosition;
            parts = newParts;
        }
        return false;
    }

    AssemblyException error(Cursor cursor) {
        StringBuilder reason = new StringBuilder();
        for (Object part : parts) {
            reason.append(part);
        }
        return cursor.errorAt(position, reason.toString());
    }
}
