package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import io.github.cdna4j.isa.internal.Spelling.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The clauses that apply to one form, in order, and how they become that form. */
final class Draft {
    private static final int ROLES = Role.values().length;
    private static final int SPELLINGS = Spelling.values().length;
    private static final int ANY_KIND = OperandSlot.UNALIGNED - 1;

    private final List<Clause> clauses;

    Draft() {
        this(List.of());
    }

    private Draft(List<Clause> clauses) {
        this.clauses = new ArrayList<>(clauses);
    }

    Draft copy() {
        return new Draft(clauses);
    }

    void apply(Clause clause) {
        clauses.add(clause);
    }

    Form toForm(Row row, RowClauses own) {
        clauses.addAll(own.all());
        Merger merger = new Merger(row, own);
        for (Clause clause : clauses) {
            merger.take(clause);
        }
        return merger.toForm();
    }

    /** What the clauses have said of one operand or modifier so far. A later clause overrules an earlier one. */
    private static final class Part {
        private Clause placed;
        private @Nullable OperandType type;
        private int dwords;
        private int kinds = ANY_KIND;
        private boolean unwritten;

        Part(Clause first) {
            placed = first;
        }

        void take(Clause clause) {
            placed = clause.field != null || clause.off || clause.none ? clause : placed;
            type = clause.type != null ? clause.type : type;
            dwords = clause.number != 0 ? clause.number : dwords;
            kinds = clause.kinds != 0 ? clause.kinds : kinds;
            unwritten |= clause.unwritten;
        }
    }

    private static final class Merger {
        private final Row row;
        private final RowClauses own;
        private final @Nullable Part[] byKey = new Part[ROLES + SPELLINGS];
        private final List<Part> parts = new ArrayList<>();
        private final Bits fixed = new Bits();
        private final Bits preset = new Bits();
        private Family.Place place;
        private Encoding encoding = Encoding.BASE;
        private int dwords;

        // Masks of sources, with bit i for SRCi.
        private int sources;
        private int signedSources;
        private int integerSources;

        Merger(Row row, RowClauses own) {
            this.row = row;
            this.own = own;
            this.place = row.family().home();
        }

        void take(Clause clause) {
            Clause.Kind kind = clause.kind;
            if (clause.role != null) {
                part(clause.role.ordinal(), clause).take(clause);
            } else if (clause.spelling != null) {
                part(ROLES + clause.spelling.ordinal(), clause).take(clause);
            } else if (kind == Clause.Kind.FIXED || kind == Clause.Kind.PRESET) {
                if (!clause.requiredField().write(kind == Clause.Kind.FIXED ? fixed : preset, clause.number)) {
                    throw new IllegalArgumentException(clause.name + " contradicts other fixed bits");
                }
            } else if (kind == Clause.Kind.SPACE) {
                place = row.family().place(clause.name);
            } else if (kind == Clause.Kind.ENCODING) {
                encoding = Encoding.valueOf(clause.name);
            } else if (kind == Clause.Kind.DWORDS) {
                dwords = Integer.parseInt(clause.name);
            }
        }

        private Part part(int key, Clause clause) {
            Part part = byKey[key];
            if (part == null) {
                part = new Part(clause);
                byKey[key] = part;
                parts.add(part);
            }
            return part;
        }

        Form toForm() {
            if (!place.space().identify(fixed, row.number() + place.offset())) {
                throw new IllegalArgumentException("fixed bits contradict the prefix or the opcode number");
            }
            classifySources();
            List<Slot> arguments = new ArrayList<>();
            List<OperandSlot> operands = new ArrayList<>();
            List<ModifierSlot> modifiers = new ArrayList<>();
            for (Part part : parts) {
                Slot slot = part.placed.role != null ? operand(part, part.placed.role) : modifier(part);
                if (slot instanceof ModifierSlot modifier) {
                    modifiers.add(modifier);
                    if (modifier.spelling().style() != Style.ARGUMENT) {
                        continue;
                    }
                } else if (slot instanceof OperandSlot operand) {
                    operands.add(operand);
                }
                if (slot != null && !part.unwritten) {
                    arguments.add(slot);
                }
            }
            int length = dwords != 0 ? dwords : place.space().dwords();
            return new Form(row, encoding, length, fixed, preset, arguments, operands, modifiers);
        }

        private void classifySources() {
            for (int i = 0; i < 3; i++) {
                Part part = byKey[Role.SRC0.ordinal() + i];
                if (part != null && part.type != null) {
                    sources |= 1 << i;
                    if (part.type != OperandType.LANE_MASK) {
                        boolean signed = part.type.isFloat() ? !own.has("plain") : own.has("signs");
                        signedSources |= signed ? 1 << i : 0;
                        integerSources |= part.type.isFloat() ? 0 : 1 << i;
                    }
                }
            }
        }

        private static @Nullable Slot operand(Part part, Role role) {
            if (part.placed.off) {
                return new Slot.Off(role);
            }
            OperandType type = part.type;
            if (type == null || part.placed.none) {
                return null;
            }
            boolean pair = type.is64Bit() || type == OperandType.PACKED_B32 || type == OperandType.PACKED_F32;
            int dwords = part.dwords != 0 ? part.dwords : pair ? 2 : 1;
            int kinds = part.kinds;
            if (role == Role.SDST) {
                kinds &= OperandSlot.SCALAR;
            } else if (type == OperandType.LANE_MASK) {
                kinds &= ~OperandSlot.VGPR;
            }
            return new OperandSlot(role, type, dwords, kinds, part.placed.requiredField());
        }

        private @Nullable Slot modifier(Part part) {
            Clause clause = part.placed;
            Spelling spelling = Objects.requireNonNull(clause.spelling);
            Field field = clause.requiredField();
            if (clause.needsFlag && !own.has(clause.name)) {
                return clause.ignoredWithoutFlag ? null : new ModifierSlot(spelling, field, 0, 0, 0, 0, false);
            }
            int length = Integer.bitCount(sources);
            int allowed = spelling.style() == Style.LIST ? sources & field.max() : -1;
            int filler = 0;
            int unwritten = spelling.unwritten();
            if (spelling.style() == Style.ON_SOURCE) {
                allowed = spelling == Spelling.SEXT ? integerSources : signedSources;
            } else if (spelling == Spelling.OP_SEL_DST) {
                allowed |= 8;
                length++;
            } else if (spelling == Spelling.OP_SEL_BYTE) {
                allowed = 15;
                length = 4;
            } else if (spelling == Spelling.OP_SEL_HI) {
                unwritten = sources;
                filler = field.max() & ~sources;
            }
            return new ModifierSlot(spelling, field, allowed, filler, unwritten, length, !part.unwritten);
        }
    }
}
