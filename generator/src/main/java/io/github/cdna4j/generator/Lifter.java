package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import io.github.cdna4j.generator.Value.Narrow;
import io.github.cdna4j.generator.Value.Reference;
import io.github.cdna4j.generator.Value.Wide;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Runs one call of a method on all lanes at once, symbolically. Both sides of a branch are followed, and joined by
 * selection; calls are inlined. Lanes that meet anything else (a loop, an array, a rare method) escape: their results
 * mean nothing, and the plain loop must compute them.
 */
final class Lifter {
    private static final int DEEPEST_CALL = 24;
    private static final String LOWERINGS = Type.getInternalName(Lowerings.class);

    private final ClassFiles classes;
    private final Graph graph;
    private final Operators operators;
    private final int depth;
    private final Map<LabelNode, Frame> arriving = new HashMap<>();
    private final Set<LabelNode> passed = new HashSet<>();
    private @Nullable Frame returned;
    private Node escaping;

    /**
     * What a call comes to.
     *
     * @param end the frame of the lanes that returned, with any result on its stack; null if all escaped
     */
    record Outcome(@Nullable Frame end, Node escaping) {}

    Lifter(ClassFiles classes, Graph graph, Operators operators, int depth) {
        this.classes = classes;
        this.graph = graph;
        this.operators = operators;
        this.depth = depth;
        this.escaping = graph.never;
    }

    Outcome call(MethodNode method, List<Value> arguments) {
        Frame frame = new Frame(graph.always);
        int slot = 0;
        for (Value argument : arguments) {
            frame.locals.put(slot, argument);
            slot += argument instanceof Wide ? 2 : 1;
        }
        for (AbstractInsnNode next = method.instructions.getFirst(); next != null; next = next.getNext()) {
            if (next instanceof LabelNode label) {
                passed.add(label);
                frame = join(arriving.remove(label), frame);
            } else if (frame != null && isFloatSquareRoot(next)) {
                frame.push(operators.ofFloats(Op.SQRT, frame.pop(1)));
                next = next.getNext().getNext();
            } else if (frame != null) {
                frame = execute(next, frame);
            }
        }
        return new Outcome(returned, escaping);
    }

    private static boolean isFloatSquareRoot(AbstractInsnNode first) {
        return first.getOpcode() == Opcodes.F2D
                && first.getNext() instanceof MethodInsnNode call
                && call.owner.endsWith("Math")
                && call.name.equals("sqrt")
                && call.getNext().getOpcode() == Opcodes.D2F;
    }

    private @Nullable Frame join(@Nullable Frame a, @Nullable Frame b) {
        return a == null ? b : b == null ? a : a.join(b, graph);
    }

    /** Returns the frame of the lanes that go on to the next instruction. */
    private @Nullable Frame execute(AbstractInsnNode instruction, Frame frame) {
        int opcode = instruction.getOpcode();
        Object constant = constantOf(instruction);
        if (constant != null) {
            return push(frame, operators.constant(constant).orElse(null));
        } else if (instruction instanceof JumpInsnNode jump) {
            return jump(jump, frame);
        } else if (instruction instanceof MethodInsnNode call) {
            return invoke(call, frame);
        } else if (instruction instanceof FieldInsnNode field) {
            return push(frame, read(field, frame));
        } else if (instruction instanceof VarInsnNode variable && opcode <= Opcodes.ALOAD) {
            return push(frame, frame.locals.get(variable.var));
        } else if (instruction instanceof VarInsnNode variable) {
            frame.locals.put(variable.var, frame.pop());
            return frame;
        } else if (instruction instanceof IincInsnNode increment) {
            Node old = ((Narrow) frame.local(increment.var)).node();
            frame.locals.put(increment.var, new Narrow(graph.binary(Op.ADD, old, graph.constant(increment.incr))));
            return frame;
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            frame.locals.clear();
            returned = join(returned, frame);
            return null;
        } else if (opcode == Opcodes.DUP || opcode == Opcodes.DUP2) {
            Value top = frame.pop();
            frame.push(top);
            return push(frame, top instanceof Wide == (opcode == Opcodes.DUP2) ? top : null);
        }
        return opcode >= Opcodes.IADD && opcode <= Opcodes.DCMPG ? compute(opcode, frame) : escape(frame);
    }

    private static @Nullable Object constantOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.DCONST_1) {
            return List.<Object>of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d)
                    .get(opcode - Opcodes.ICONST_M1);
        }
        if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
            return push.operand;
        }
        return instruction instanceof LdcInsnNode load ? load.cst : null;
    }

    private @Nullable Value read(FieldInsnNode field, Frame frame) {
        if (field.getOpcode() == Opcodes.GETSTATIC && field.owner.equals(Names.ROUNDING.getInternalName())) {
            return field.desc.equals(Names.ROUNDING.getDescriptor())
                    ? Reference.constant(field.owner, field.name)
                    : null;
        }
        boolean modeBits = field.getOpcode() == Opcodes.GETFIELD
                && frame.pop().equals(Reference.MODE)
                && field.name.equals("bits");
        return modeBits ? new Narrow(graph.leaf(Op.MODE, Lanes.INT, 0)) : null;
    }

    private @Nullable Frame compute(int opcode, Frame frame) {
        boolean unary =
                opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG || opcode >= Opcodes.I2L && opcode <= Opcodes.I2S;
        List<Value> operands = frame.pop(unary ? 1 : 2);
        if (opcode == Opcodes.I2F) {
            return push(frame, operators.ofFloats(Op.I2F, operands));
        }
        Value result = unary ? null : operators.binary(opcode, operands.get(0), operands.get(1));
        if (result != null) {
            return push(frame, result);
        }
        Optional<MethodNode> lowering = classes.get(LOWERINGS).methods.stream()
                .filter(method -> method.name.equals(Operators.nameOf(opcode)))
                .findFirst();
        return inline(lowering, operands, frame);
    }

    private @Nullable Frame invoke(MethodInsnNode call, Frame frame) {
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        if (!isStatic && !call.owner.equals(Names.MODE.getInternalName())) {
            return escape(frame);
        }
        List<Value> arguments = frame.pop(Type.getArgumentCount(call.desc) + (isStatic ? 0 : 1));
        Value result = operators.call(call.owner, call.name, call.desc, arguments);
        if (result != null) {
            return push(frame, result);
        }
        Optional<MethodNode> lowering =
                call.owner.endsWith("Math") ? classes.method(LOWERINGS, call.name, call.desc) : Optional.empty();
        return inline(lowering.or(() -> classes.method(call.owner, call.name, call.desc)), arguments, frame);
    }

    private @Nullable Frame inline(Optional<MethodNode> callee, List<Value> arguments, Frame frame) {
        if (callee.isEmpty() || isRare(callee.get()) || depth == DEEPEST_CALL) {
            return escape(frame);
        }
        Outcome outcome = new Lifter(classes, graph, operators, depth + 1).call(callee.get(), arguments);
        if (outcome.end() == null) {
            return escape(frame);
        }
        escaping = graph.or(escaping, graph.and(frame.condition, outcome.escaping()));
        return callee.get().desc.endsWith(")V")
                ? frame
                : push(frame, outcome.end().pop());
    }

    private static boolean isRare(MethodNode method) {
        return method.invisibleAnnotations != null
                && method.invisibleAnnotations.stream().anyMatch(a -> a.desc.equals(Names.RARE.getDescriptor()));
    }

    private @Nullable Frame jump(JumpInsnNode jump, Frame frame) {
        int opcode = jump.getOpcode();
        Node taken = graph.always;
        if (passed.contains(jump.label) || opcode > Opcodes.GOTO) {
            return escape(frame);
        } else if (opcode <= Opcodes.IFLE) {
            taken = operators.test(opcode, frame.pop(), new Narrow(graph.constant(0)));
        } else if (opcode <= Opcodes.IF_ICMPLE) {
            List<Value> operands = frame.pop(2);
            taken = operators.test(opcode - Opcodes.IF_ICMPEQ + Opcodes.IFEQ, operands.get(0), operands.get(1));
        } else if (opcode <= Opcodes.IF_ACMPNE) {
            taken = frame.pop().equals(frame.pop()) == (opcode == Opcodes.IF_ACMPEQ) ? graph.always : graph.never;
        }
        if (taken != graph.never) {
            arriving.merge(jump.label, frame.copy(graph.and(frame.condition, taken)), (a, b) -> a.join(b, graph));
        }
        frame.condition = graph.and(frame.condition, graph.not(taken));
        return taken == graph.always ? null : frame;
    }

    private @Nullable Frame push(Frame frame, @Nullable Value value) {
        if (value == null) {
            return escape(frame);
        }
        frame.push(value);
        return frame;
    }

    private @Nullable Frame escape(Frame frame) {
        escaping = graph.or(escaping, frame.condition);
        return null;
    }
}
