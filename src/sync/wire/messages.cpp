#include "sync/wire/messages.h"

#include "records/event.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

template <std::size_t Index = 0>
std::optional<Message> messageOfKind(const QString& kind, const QJsonObject& json) {
    if constexpr (Index == std::variant_size_v<Message>) {
        return {};
    } else {
        using Kind = std::variant_alternative_t<Index, Message>;
        if (kind != QLatin1StringView(Kind::kind))
            return messageOfKind<Index + 1>(kind, json);
        const std::optional<Kind> message = snapshot::load<Kind>(json);
        return message ? std::optional<Message>(*message) : std::nullopt;
    }
}

} // namespace

QByteArray encoded(const Message& message) {
    return std::visit(
        []<typename Kind>(const Kind& each) {
            QJsonObject json = snapshot::save(each);
            json["kind"_L1] = QLatin1StringView(Kind::kind);
            return bytesOf(json);
        },
        message);
}

std::optional<Message> messageIn(const QByteArray& bytes) {
    const QJsonObject json = objectIn(bytes);
    return messageOfKind(json["kind"_L1].toString(), json);
}

} // namespace numberyard::sync
