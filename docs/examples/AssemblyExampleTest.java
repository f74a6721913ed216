import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Encoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import org.junit.jupiter.api.Test;

class AssemblyExampleTest {
    @Test
    void anInstructionGoesThereAndBack() {
        Assembly assembly = Assembler.of(Target.GFX942).assemble("global_load_lds_dword v[2:3], off");
        Instruction first = Decoder.of(Target.GFX942).decode(assembly.bytes(), 0);
        String text = Printer.print(first);
        byte[] bytes = Encoder.encode(first);

        assertThat(text).isEqualTo("global_load_lds_dword v[2:3], off");
        assertThat(bytes).asHexString().isEqualTo("0080A8DC02007F00");
    }
}
