package nmk.server.net.discovery;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.dns.DefaultDnsQuestion;
import io.netty.handler.codec.dns.DefaultDnsRawRecord;
import io.netty.handler.codec.dns.DefaultDnsRecordDecoder;
import io.netty.handler.codec.dns.DefaultDnsRecordEncoder;
import io.netty.handler.codec.dns.DnsRecord;
import io.netty.handler.codec.dns.DnsRecordType;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nmk.server.net.discovery.Message.Answer;
import nmk.server.net.discovery.Message.Question;

/** Messages to datagrams and back. */
final class MessageCodec extends DefaultDnsRecordEncoder {
  private static final int RESPONSE = 0x8000;
  private static final int AUTHORITATIVE = 0x0400;
  private static final int OPCODE_AND_ERROR = 0x780f;
  private static final int REPLACES_CACHED = 0x8000;
  private static final int PRIORITY_AND_WEIGHT_BYTES = 4;

  ByteBuffer encode(Message message) {
    ByteBuf out = Unpooled.buffer();
    out.writeShort(message.id()).writeShort(message.response() ? RESPONSE | AUTHORITATIVE : 0);
    out.writeShort(message.questions().size()).writeShort(message.answers().size());
    out.writeShort(0).writeShort(0);
    try {
      for (Question question : message.questions()) {
        encodeQuestion(new DefaultDnsQuestion(question.name(), question.type()), out);
      }
      for (Answer answer : message.answers()) {
        Fact fact = answer.fact();
        // Pointers are shared among servers, and a one-shot asker does not know this bit.
        boolean replaces = !(fact instanceof Fact.Pointer) && message.questions().isEmpty();
        int kind = DnsRecord.CLASS_IN | (replaces ? REPLACES_CACHED : 0);
        encodeRecord(
            new DefaultDnsRawRecord(fact.name(), fact.type(), kind, answer.seconds(), data(fact)),
            out);
      }
    } catch (Exception e) {
      throw new IllegalArgumentException("Not a DNS message: " + message, e);
    }
    return out.nioBuffer();
  }

  private ByteBuf data(Fact fact) throws Exception {
    ByteBuf data = Unpooled.buffer();
    switch (fact) {
      case Fact.Pointer pointer -> encodeName(pointer.target(), data);
      case Fact.Service service ->
          encodeName(
              service.host(), data.writeZero(PRIORITY_AND_WEIGHT_BYTES).writeShort(service.port()));
      case Fact.Host host -> data.writeBytes(host.address().getAddress());
      case Fact.EmptyText _ -> data.writeByte(0);
    }
    return data;
  }

  /** Empty if it is malformed. A record that holds no readable {@link Fact} is left out. */
  Optional<Message> decode(ByteBuffer datagram) {
    try {
      return read(Unpooled.wrappedBuffer(datagram));
    } catch (RuntimeException malformed) {
      return Optional.empty();
    }
  }

  private static Optional<Message> read(ByteBuf in) {
    int id = in.readUnsignedShort();
    int flags = in.readUnsignedShort();
    if ((flags & OPCODE_AND_ERROR) != 0) {
      return Optional.empty();
    }
    int questionCount = in.readUnsignedShort();
    int recordCount = in.readUnsignedShort() + in.readUnsignedShort() + in.readUnsignedShort();
    List<Question> questions = new ArrayList<>();
    for (int i = 0; i < questionCount; i++) {
      questions.add(new Question(name(in), typeAndClass(in)));
    }
    List<Answer> answers = new ArrayList<>();
    for (int i = 0; i < recordCount; i++) {
      String name = name(in);
      DnsRecordType type = typeAndClass(in);
      long seconds = in.readUnsignedInt();
      int length = in.readUnsignedShort();
      int start = in.readerIndex();
      // Not a slice: a name in the data may point back into the rest of the datagram.
      ByteBuf data = in.duplicate().setIndex(start, in.skipBytes(length).readerIndex());
      fact(name, type, data).ifPresent(fact -> answers.add(new Answer(fact, seconds)));
    }
    return Optional.of(new Message(id, (flags & RESPONSE) != 0, questions, answers));
  }

  private static Optional<Fact> fact(String name, DnsRecordType type, ByteBuf data) {
    try {
      if (type.equals(DnsRecordType.PTR)) {
        return Optional.of(new Fact.Pointer(name, name(data)));
      }
      if (type.equals(DnsRecordType.SRV)) {
        int port = data.skipBytes(PRIORITY_AND_WEIGHT_BYTES).readUnsignedShort();
        return Optional.of(new Fact.Service(name, name(data), port));
      }
      if (type.equals(DnsRecordType.A) || type.equals(DnsRecordType.AAAA)) {
        return Optional.of(
            new Fact.Host(name, InetAddress.getByAddress(ByteBufUtil.getBytes(data))));
      }
    } catch (UnknownHostException | RuntimeException malformed) {
      return Optional.empty();
    }
    boolean emptyText = type.equals(DnsRecordType.TXT) && data.readableBytes() <= 1;
    return emptyText ? Optional.of(new Fact.EmptyText(name)) : Optional.empty();
  }

  /**
   * Netty's questions and records refuse what is no host's name, such as one with an emoji. Here a
   * name is any UTF-8 (RFC 6762, section 16), and one packet carries those of many programs.
   */
  private static String name(ByteBuf in) {
    return DefaultDnsRecordDecoder.decodeName(in).toLowerCase(Locale.ROOT);
  }

  private static DnsRecordType typeAndClass(ByteBuf in) {
    DnsRecordType type = DnsRecordType.valueOf(in.readUnsignedShort());
    in.skipBytes(Short.BYTES);
    return type;
  }
}
