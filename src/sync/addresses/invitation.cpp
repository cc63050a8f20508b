#include "sync/addresses/invitation.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::sync {

std::optional<Invitation> Invitation::parse(const QString& text) {
    static const QRegularExpression litter(uR"([\s"'<>\x{a0}\x{200b}\x{2018}-\x{201e}])"_s);
    static const QRegularExpression form(
        uR"(\Anumberyard:1:(pupil|teacher):([0-9a-f]{64}):([0-9a-f]{32})@(.+)\z)"_s);
    const QRegularExpressionMatch match = form.match(text.toLower().remove(litter));
    const std::optional<Address> address = Address::parse(match.captured(4));
    if (!address || address->port == 0)
        return {};
    return Invitation{match.captured(1) == "pupil"_L1 ? Role::Pupil : Role::Teacher, match.captured(2),
                      match.captured(3), *address};
}

QString Invitation::text() const {
    return u"numberyard:1:%1:%2:%3@%4"_s.arg(role == Role::Pupil ? u"pupil"_s : u"teacher"_s, hub, secret,
                                             address.text());
}

} // namespace numberyard::sync
