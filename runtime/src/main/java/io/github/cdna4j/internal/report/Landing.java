package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.Wavefront;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A picture of one load to LDS: where each lane reads, and where its data lands. */
final class Landing {
    private static final int LEFT = 64;
    private static final int CELL = 16;
    private static final int WIDTH = Wavefront.LANES * CELL;
    private static final int SOURCE_Y = 18;
    private static final int LANES_Y = 84;
    private static final int LDS_Y = 132;
    private static final int HEIGHT = 16;

    private final String where;
    private final int ldsBytes;
    private final @Nullable RecordedAccess source;
    private final RecordedAccess destination;

    /** There is no source if every lane of a buffer load is out of range. */
    Landing(Wavefront wave, @Nullable RecordedAccess source, RecordedAccess destination) {
        this.where = "workgroup " + wave.workgroup().id() + ", wave " + wave.index();
        this.ldsBytes = wave.workgroup().ldsBytes();
        this.source = source;
        this.destination = destination;
    }

    void draw(Html html) throws IOException {
        int stride = destination.bytes > Integer.BYTES ? 16 : Integer.BYTES;
        int first = Long.numberOfTrailingZeros(destination.lanes);
        long base = destination.addresses[first] - (long) stride * first;
        html.raw("<svg role=\"img\" viewBox=\"0 0 " + (LEFT + WIDTH + 4) + " 168\">");
        html.element("title", "", "Lanes to LDS");
        if (source != null) {
            drawSource(html, source);
        }
        label(html, "", 0, LANES_Y + 12, "lane");
        label(html, "", 0, LDS_Y + 12, "LDS");
        box(html, "slot", LEFT, LDS_Y, WIDTH, "");
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            drawLane(html, lane, stride);
            if (lane % 8 == 0) {
                label(html, "", LEFT + lane * CELL, LDS_Y + 30, Long.toString(base + (long) stride * lane));
            }
        }
        html.raw("</svg>");
        html.element(
                "p",
                "note",
                "First execution: " + where + ", " + LaneText.named(destination.lanes) + ". Each lane writes "
                        + destination.bytes + " bytes at LDS offset " + base + " + " + stride
                        + "*lane. Grey is left as it was; red is outside LDS.");
    }

    private void drawLane(Html html, int lane, int stride) throws IOException {
        int x = LEFT + lane * CELL;
        boolean active = destination.has(lane);
        box(html, active ? colour(lane) : "slot", x, LANES_Y, CELL - 1, "lane " + lane + (active ? "" : ": inactive"));
        label(html, active ? "lane" : "lane off", x + CELL / 2, LANES_Y + 11, Integer.toString(lane));
        if (active) {
            long address = destination.addresses[lane];
            String colour = address < 0 || address + destination.bytes > ldsBytes ? "outside" : colour(lane);
            int width = CELL * destination.bytes / stride - 1;
            wire(html, colour, x + CELL / 2, LANES_Y + HEIGHT, x + width / 2 + 1, LDS_Y);
            box(html, colour, x, LDS_Y, width, "lane " + lane + " writes at " + address);
        }
    }

    private static void drawSource(Html html, RecordedAccess source) throws IOException {
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            if (source.has(lane)) {
                low = Math.min(low, source.addresses[lane]);
                high = Math.max(high, source.addresses[lane] + source.bytes);
            }
        }
        double scale = (double) WIDTH / (high - low);
        label(html, "", 0, SOURCE_Y + 12, source.space.name().toLowerCase(Locale.ROOT));
        label(html, "", LEFT, SOURCE_Y - 5, "0x" + Long.toHexString(low));
        label(html, "end", LEFT + WIDTH, SOURCE_Y - 5, "+" + Html.number(high - low) + " bytes");
        box(html, "slot", LEFT, SOURCE_Y, WIDTH, "");
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            if (source.has(lane)) {
                int x = LEFT + (int) ((source.addresses[lane] - low) * scale);
                int width = Math.max(1, (int) (source.bytes * scale) - 1);
                String tip = "lane " + lane + " reads at 0x" + Long.toHexString(source.addresses[lane]);
                wire(html, colour(lane), x + width / 2 + 1, SOURCE_Y + HEIGHT, LEFT + lane * CELL + CELL / 2, LANES_Y);
                box(html, colour(lane), x, SOURCE_Y, width, tip);
            }
        }
    }

    private static String colour(int lane) {
        return "q" + lane / 16;
    }

    private static void box(Html html, String style, int x, int y, int width, String tip) throws IOException {
        html.raw("<rect class=\"" + style + "\" x=\"" + x + "\" y=\"" + y + "\" width=\"" + width + "\" height=\""
                + HEIGHT + "\">");
        if (!tip.isEmpty()) {
            html.element("title", "", tip);
        }
        html.raw("</rect>");
    }

    private static void wire(Html html, String style, int x1, int y1, int x2, int y2) throws IOException {
        html.raw("<path class=\"" + style + "\" d=\"M" + x1 + " " + y1 + "L" + x2 + " " + y2 + "\"/>");
    }

    private static void label(Html html, String style, int x, int y, String text) throws IOException {
        html.raw("<text class=\"" + style + "\" x=\"" + x + "\" y=\"" + y + "\">")
                .text(text)
                .raw("</text>");
    }
}
