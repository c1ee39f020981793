#pragma once

#include "core/explain/names.h"
#include "core/explain/wording.h"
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
    static constexpr Switch shadeHouses{"play/shade-houses", true};
    static constexpr Switch digitFirst{"play/digit-first", false};
    static constexpr Switch keypadAtOnce{"play/keypad-at-once", false};
    static constexpr Switch cornerNotes{"play/corner-notes", false};
    static constexpr Switch automaticCandidates{"play/automatic-candidates", false};
    static constexpr Switch showCageSums{"play/show-cage-sums", true};
    static constexpr Switch symmetricGivens{"play/symmetric-givens", true};

    static constexpr Switch randomGuesses{"watch/random-guesses", false};
    static constexpr Switch askFirst{"watch/ask-first", false};
    static constexpr Switch showCandidates{"watch/show-candidates", false};

    /// What a hint gives: that which suits the way that the game is being played, or always one or the other.
    enum class HintSize : std::uint8_t { Automatic, Digit, Step };
    /// Whether the puzzle of a short link may be fetched.
    enum class Fetching : std::uint8_t { Ask, Always, Never };

    explicit Settings(const QString& file) : stored_(file, QSettings::IniFormat) {}

    bool isOn(Switch which) const { return value(which.key, which.initially).toBool(); }
    void set(Switch which, bool on) { store(which.key, on); }

    Notation notation() const { return isOn(rowColumnNames) ? Notation::RowColumn : Notation::Letters; }
    /// A language's code, or empty for the system's.
    QString language() const;
    void setLanguage(const QString& code) { store("language", code); }
    ThemeChoice theme() const;
    void setTheme(ThemeChoice choice);
    HintSize hintSize() const;
    void setHintSize(HintSize size);
    Fetching fetching() const;
    void setFetching(Fetching fetching);
    /// The steps by which text and controls are larger than the window's size alone would make them.
    int zoom() const;
    void setZoom(int steps) { keep("window/zoom", steps); }
    /// How much of the page the player has given the board, beside its column or above it. None until they have.
    std::optional<double> boardShare(Qt::Orientation orientation) const;
    void setBoardShare(Qt::Orientation orientation, std::optional<double> share);
    /// The next new game.
    PuzzleSpec spec() const;
    void setSpec(const PuzzleSpec& spec);
    /// Where the last file was opened or saved; at first, the player's documents.
    QString folder() const;
    void setFolder(const QString& folder) { keep("files/folder", folder); }
    /// What the first release left on the Create page, as a puzzle line whose regions or cages may be malformed.
    QString draft() const { return value("create/draft").toString(); }
    QByteArray windowGeometry() const { return value("window/geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { keep("window/geometry", geometry); }
    /// As the print dialog writes them.
    QString printChoices() const { return value("print/choices").toString(); }
    void setPrintChoices(const QString& choices) { keep("print/choices", choices); }

    /// Each change is saved at once. After a failure the earlier file is still whole, and the next change tries again.
    void save();
    bool hasUnsavedChanges() const { return unsaved_; }

signals:
    void changed();
    void failed(const pasapas::Wording& problem);

private:
    QVariant value(const char* key, const QVariant& otherwise = {}) const;
    void store(const char* key, const QVariant& value);
    /// For what no page depends on.
    void keep(const char* key, const QVariant& value);

    QSettings stored_; ///< Only read: on a full disk it would empty the file and report success.
    QVariantMap changes_;
    bool unsaved_ = false;
};

} // namespace pasapas
