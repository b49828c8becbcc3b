package org.curveball.spark;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.IOException;
import java.io.OutputStream;
import org.curveball.option.Dialect;
import org.curveball.option.Message;
import org.curveball.study.Result;

/** Writes a result as the command line's JSON, with the library that Spark brings. */
final class ResultJson {
    private ResultJson() {}

    static void write(Result<?> result, OutputStream out) throws IOException {
        SimpleModule messages = new SimpleModule()
                .addSerializer(Message.class, new StdDelegatingSerializer(new StdConverter<Message, String>() {
                    @Override
                    public String convert(Message message) {
                        return message.in(Dialect.CLI);
                    }
                }));
        new ObjectMapper()
                .registerModule(messages)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .writeValue(out, result.asDocument());
        out.write('\n');
        out.flush();
    }
}
