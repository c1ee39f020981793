#pragma once

#include "core/explain/names.h"
#include "core/setter/generator.h"
#include "ui/common/style.h"
#include "ui/paint/theme.h"

#include <QSettings>

namespace pasapas {

/// The player's preferences, in an INI file. Each is read and written through its key, which carries its default.
class Settings : public QObject {
    Q_OBJECT

public:
    struct Switch {
        const char* key;
        bool initially;
    };

    static constexpr Switch rowColumnNames{"board/row-column-names", false};
    static constexpr Switch animate{"board/animate", true};
    static constexpr Switch showWrongDigits{"play/show-wrong-digits", false};
    static constexpr Switch showOnlyPlaces{"play/show-only-places", true};
    static constexpr Switch showPairs{"play/show-two-candidates", false};
    static constexpr Switch easiestFirst{"play/easiest-first", false};
    static constexpr Switch showTimer{"play/show-timer", true};
    static constexpr Switch symmetricGivens{"play/symmetric-givens", true};
    static constexpr Switch randomGuesses{"watch/random-guesses", false};
    static constexpr Switch showCandidates{"watch/show-candidates", false};

    explicit Settings(const QString& file) : stored_(file, QSettings::IniFormat) {}

    bool isOn(Switch which) const { return stored_.value(QLatin1String(which.key), which.initially).toBool(); }
    void set(Switch which, bool on) { store(which.key, on); }

    Notation notation() const { return isOn(rowColumnNames) ? Notation::RowColumn : Notation::Letters; }
    /// A language's code, or empty for the system's.
    QString language() const;
    void setLanguage(const QString& code) { store("language", code); }
    ThemeChoice theme() const;
    void setTheme(ThemeChoice choice);
    /// The next new game.
    Order order() const;
    void setOrder(const Order& order);
    /// Where the last file was opened or saved; at first, the player's documents.
    QString folder() const;
    void setFolder(const QString& folder) { stored_.setValue("files/folder", folder); }
    /// What is on the Create page, as a puzzle line whose regions or cages may be malformed.
    QString draft() const { return stored_.value("create/draft").toString(); }
    void setDraft(const QString& line) { stored_.setValue("create/draft", line); }
    QByteArray windowGeometry() const { return stored_.value("window/geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { stored_.setValue("window/geometry", geometry); }

signals:
    void changed();

private:
    void store(const char* key, const QVariant& value);

    QSettings stored_;
};

} // namespace pasapas
