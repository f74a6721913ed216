package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Sample.field;
import static io.github.cdna4j.alu.Sample.of;
import static io.github.cdna4j.alu.Sample.ones;
import static io.github.cdna4j.alu.Sample.saturate;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The guide's pseudocode for the integer opcodes, over unbounded integers. The caller wraps or saturates the result. */
final class Formulas {
    static final int TRUTH_TABLE = 0x9b;

    private static final BiPredicate<Sample, BigInteger> UNCHANGED = (x, result) -> x.bit();
    private static final BiPredicate<Sample, BigInteger> NOT_ZERO = (x, result) -> result.signum() != 0;
    private static final BiPredicate<Sample, BigInteger> WRAPPED_NOT_ZERO =
            (x, result) -> result.and(ones(x.width())).signum() != 0;
    private static final BiPredicate<Sample, BigInteger> OVERFLOW = (x, result) -> !x.fits(result, x.width());

    private final List<Formula> formulas = new ArrayList<>();

    /** The pattern leaves out the s_ or v_ and the last type. The flag is SCC, or the lane's bit of SDST. */
    record Formula(Pattern pattern, Function<Sample, BigInteger> value, BiPredicate<Sample, BigInteger> flag) {}

    Formulas() {
        sums();
        products();
        choices();
        logic();
        fields();
        bytes();
    }

    Optional<Formula> find(String mnemonic) {
        return formulas.stream()
                .filter(formula -> formula.pattern.matcher(mnemonic).matches())
                .findFirst();
    }

    private void define(String pattern, Function<Sample, BigInteger> value) {
        define(pattern, value, UNCHANGED);
    }

    private void define(String pattern, Function<Sample, BigInteger> value, BiPredicate<Sample, BigInteger> flag) {
        formulas.add(new Formula(Pattern.compile("[sv]_(" + pattern + ")_[biu]\\d+"), value, flag));
    }

    private void sums() {
        define("addk?|add_co", x -> x.a().add(x.b()), OVERFLOW);
        define("sub|sub_co", x -> x.a().subtract(x.b()), OVERFLOW);
        define("subrev|subrev_co", x -> x.b().subtract(x.a()), OVERFLOW);
        define("addc|addc_co", x -> x.a().add(x.b()).add(of(x.bit())), OVERFLOW);
        define("subb|subb_co", x -> x.a().subtract(x.b()).subtract(of(x.bit())), OVERFLOW);
        define("subbrev_co", x -> x.b().subtract(x.a()).subtract(of(x.bit())), OVERFLOW);
        define("add3", x -> x.a().add(x.b()).add(x.c()));
        define("xad", x -> x.a().xor(x.b()).add(x.c()));
        define("add_lshl", x -> x.a().add(x.b()).shiftLeft(x.count(2)));
        define("lshl\\d_add", x -> x.a().shiftLeft(x.digitAfter("lshl")).add(x.b()), OVERFLOW);
        define("lshl_add(?=_u32)", x -> x.a().shiftLeft(x.count(1)).add(x.c()));
        define(
                "lshl_add",
                x -> x.a().shiftLeft(x.bits(1, 0, 3) > 4 ? 0 : x.bits(1, 0, 3)).add(x.c()));
        define("abs", x -> x.a().abs(), NOT_ZERO);
        define("absdiff", x -> field(x.a().subtract(x.b()), 0, 32, true).abs(), NOT_ZERO);
    }

    private void products() {
        define("mulk?|mul_lo|mul_[iu]32", x -> x.a().multiply(x.b()));
        define("mul_hi|mul_hi_[iu]32", x -> x.a().multiply(x.b()).shiftRight(32));
        define("mad|mad_legacy", x -> x.a().multiply(x.b()).add(x.c()));
        define("mad_[iu]32", x -> x.a().multiply(x.b()).add(x.typed(2, 32)));
        define("mad_[iu]64", x -> x.a().multiply(x.b()).add(x.typed(2, 64)), (x, result) -> result.testBit(64));
        define("dot\\d_[iu]32", x -> dot(x).add(x.typed(2, 32)));
        define("dot\\dc_i32", x -> dot(x).add(x.typed(Sample.OLD, 32)));
    }

    private static BigInteger dot(Sample x) {
        return sum(x.digitAfter("dot"), i -> x.element(0, i).multiply(x.element(1, i)));
    }

    private void choices() {
        Map<String, IntPredicate> relations = Map.of(
                "f", order -> false,
                "lt", order -> order < 0,
                "eq", order -> order == 0,
                "le", order -> order <= 0,
                "gt", order -> order > 0,
                "(ne|lg)", order -> order != 0,
                "ge", order -> order >= 0,
                "t", order -> true);
        relations.forEach((name, holds) ->
                define("cmp[kx]?_" + name, x -> of(x.a().compareTo(x.b())), (x, order) -> holds.test(order.signum())));
        define("bitcmp\\d", x -> of(x.a().testBit(x.count(1))), (x, bit) -> bit.intValue() == x.digitAfter("cmp"));
        define("min", x -> x.a().min(x.b()), (x, result) -> x.a().compareTo(x.b()) < 0);
        define("max", x -> x.a().max(x.b()), (x, result) -> x.a().compareTo(x.b()) >= 0);
        define("min3", x -> sorted(x).get(0));
        define("med3", x -> sorted(x).get(1));
        define("max3", x -> sorted(x).get(2));
        define("mov", Sample::a);
        define("movk", Sample::b);
        define("cmov", x -> x.bit() ? x.a() : x.raw().get(Sample.OLD));
        define("cmovk", x -> x.bit() ? x.b() : x.raw().get(Sample.OLD));
        define("cselect", x -> x.bit() ? x.a() : x.b());
        define("cndmask", x -> x.bit() ? x.b() : x.a());
    }

    private static List<BigInteger> sorted(Sample x) {
        return Stream.of(x.a(), x.b(), x.c()).sorted().toList();
    }

    private void logic() {
        define("not", x -> x.a().not(), WRAPPED_NOT_ZERO);
        Map<String, BinaryOperator<BigInteger>> gates = Map.of(
                "and", BigInteger::and,
                "or", BigInteger::or,
                "xor", BigInteger::xor,
                "nand", (a, b) -> a.and(b).not(),
                "nor", (a, b) -> a.or(b).not(),
                "xnor", (a, b) -> a.xor(b).not(),
                "andn1", (a, b) -> b.andNot(a),
                "andn2", BigInteger::andNot,
                "orn1", (a, b) -> a.not().or(b),
                "orn2", (a, b) -> a.or(b.not()));
        gates.forEach(
                (name, gate) -> define(name + "(_saveexec|_wrexec)?", x -> gate.apply(x.a(), x.b()), WRAPPED_NOT_ZERO));
        define("or3", x -> x.a().or(x.b()).or(x.c()));
        define("and_or", x -> x.a().and(x.b()).or(x.c()));
        define("lshl_or", x -> x.a().shiftLeft(x.count(1)).or(x.c()));
        define("bfi", x -> x.a().and(x.b()).or(x.c().andNot(x.a())));
        define(
                "bitop3",
                x -> fromBits(
                        x.width(),
                        i -> of(TRUTH_TABLE).testBit(4 * x.bits(0, i, 1) + 2 * x.bits(1, i, 1) + x.bits(2, i, 1))));
        define("lshl", x -> x.a().shiftLeft(x.count(1)), WRAPPED_NOT_ZERO);
        define("lshr|ashr", x -> x.a().shiftRight(x.count(1)), NOT_ZERO);
        define("lshlrev", x -> x.b().shiftLeft(x.count(0)));
        define("lshrrev|ashrrev", x -> x.b().shiftRight(x.count(0)));
        define("alignbit", x -> x.a().shiftLeft(32).or(x.b()).shiftRight(x.count(2)));
        define("alignbyte", x -> x.a().shiftLeft(32).or(x.b()).shiftRight(8 * x.bits(2, 0, 2)));
        define("prng", x -> x.a().shiftLeft(1).xor(of(x.a().testBit(31) ? 197 : 0)));
    }

    private void fields() {
        define("bfm", x -> ones(x.count(0)).shiftLeft(x.count(1)));
        define("(?<=s_)bfe", x -> field(x.a(), x.count(1), x.bits(1, 16, 7), x.signed()), NOT_ZERO);
        define("bfe", x -> field(x.a(), x.count(1), x.count(2), x.signed()));
        define("sext_i32", Sample::a);
        define("bitset0", x -> x.raw().get(Sample.OLD).clearBit(x.count(0)));
        define("bitset1", x -> x.raw().get(Sample.OLD).setBit(x.count(0)));
        define("brev|bfrev", x -> fromBits(x.width(), i -> x.a().testBit(x.width() - 1 - i)));
        define("bcnt0_i32", x -> of(x.width() - x.a().bitCount()), NOT_ZERO);
        define("bcnt1_i32", x -> of(x.a().bitCount()), NOT_ZERO);
        define("bcnt_u32", x -> x.b().add(of(x.a().bitCount())));
        define("mbcnt_lo_u32", x -> x.b().add(of(x.a().and(ones(x.lane())).bitCount())));
        define(
                "mbcnt_hi_u32",
                x -> x.b().add(of(x.a().shiftLeft(32).and(ones(x.lane())).bitCount())));
        define("ff0_i32", x -> first(x.width(), i -> !x.a().testBit(i)));
        define("ff1_i32|ffbl", x -> first(x.width(), i -> x.a().testBit(i)));
        define(
                "flbit|flbit_i32|ffbh",
                x -> first(x.width(), i -> x.a().testBit(x.width() - 1 - i) != x.a().signum() < 0));
        define("wqm", x -> fromBits(x.width(), i -> x.bits(0, i & ~3, 4) != 0), NOT_ZERO);
        define("quadmask", x -> fromBits(x.width() / 4, i -> x.bits(0, 4 * i, 4) != 0), NOT_ZERO);
        define("bitreplicate_b64", x -> fromBits(64, i -> x.a().testBit(i / 2)));
        define("pack_ll_b32", x -> join(2, 16, i -> x.element(i, 0)));
        define("pack_lh_b32", x -> join(2, 16, i -> x.element(i, i)));
        define("pack_hh_b32", x -> join(2, 16, i -> x.element(i, 1)));
    }

    private void bytes() {
        define("cvt_pk_[iu]16", x -> join(2, 16, i -> saturate(x.typed(i, 32), 16, x.signed())));
        define("sat_pk_u8", x -> join(2, 8, i -> saturate(x.element(0, i), 8, false)));
        define(
                "ashr_pk_[iu]8",
                x -> join(
                        2,
                        8,
                        i -> saturate(
                                x.typed(i, 32).shiftRight(x.count(2)),
                                8,
                                x.mnemonic().contains("_i8"))));
        define("lerp", x -> join(4, 8, i -> of((x.bits(0, 8 * i, 8) + x.bits(1, 8 * i, 8) + x.bits(2, 8 * i, 1)) / 2)));
        define("perm", x -> join(4, 8, i -> permuted(x.a().shiftLeft(32).or(x.b()), x.bits(2, 8 * i, 8))));
        define("m?sad", x -> distances(x, 0).add(x.typed(2, 32)));
        define("sad_hi", x -> distances(x, 0).shiftLeft(16).add(x.typed(2, 32)));
        define("m?qsad_pk_u16", x -> join(4, 16, i -> distances(x, i).add(of(x.bits(2, 16 * i, 16)))));
        define("mqsad_u32", x -> join(4, 32, i -> distances(x, i).add(of(x.bits(2, 32 * i, 32)))));
    }

    private static BigInteger permuted(BigInteger bytes, int selector) {
        if (selector < 8) {
            return bytes.shiftRight(8 * selector);
        }
        return of((selector < 12 ? bytes.testBit(16 * (selector - 8) + 15) : selector > 12) ? -1 : 0);
    }

    private static BigInteger distances(Sample x, int skipped) {
        boolean masked = x.mnemonic().startsWith("v_m");
        return sum(
                32 / x.width(),
                i -> masked && x.element(1, i).signum() == 0
                        ? of(0)
                        : x.element(0, i + skipped).subtract(x.element(1, i)).abs());
    }

    private static BigInteger sum(int count, IntFunction<BigInteger> term) {
        return IntStream.range(0, count).mapToObj(term).reduce(of(0), BigInteger::add);
    }

    static BigInteger join(int count, int width, IntFunction<BigInteger> part) {
        return sum(count, i -> part.apply(i).and(ones(width)).shiftLeft(width * i));
    }

    private static BigInteger fromBits(int count, IntPredicate bit) {
        return join(count, 1, i -> of(bit.test(i)));
    }

    private static BigInteger first(int count, IntPredicate found) {
        return of(IntStream.range(0, count).filter(found).findFirst().orElse(-1));
    }
}
