#pragma once

#include <QString>

// Staff's passwords, which libsodium hashes with Argon2id. Each hash takes 64 MB and about a tenth of a
// second.
namespace numberyard::server::passwords {

inline constexpr int shortest = 10;

// As it is stored, however it was typed.
QString nameIn(const QString& typed);
// For an administrator to hand over.
QString madeUp();

// Empty if there was not the memory.
QString hashOf(const QString& password);
// With no hash it takes as long, so that the time does not tell who has an account.
bool matches(const QString& hash, const QString& password);

} // namespace numberyard::server::passwords
