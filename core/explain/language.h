#pragma once

#include <QStringList>
#include <QTranslator>

#include <array>

namespace pasapas {

struct Language {
    const char* code;
    const char* ownName;
};

inline constexpr std::array languages{Language{"ca", "Català"}, Language{"es", "Español"}, Language{"en", "English"}};

bool isLanguage(const QString& code);
/// The first of a user's preferences, such as "ca-ES", that we speak; English if there is none.
QString chooseLanguage(const QStringList& preferences);
QString systemLanguage();

/// Keeps our catalogue and Qt's own installed, in one language, for as long as it lives.
class Translation {
public:
    explicit Translation(const QString& code) { switchTo(code); }

    void switchTo(const QString& code);

private:
    QString code_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace pasapas
