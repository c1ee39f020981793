#pragma once

#include "core/setter/generator.h"
#include "ui/print/printout.h"

#include <QJsonObject>
#include <QPageSize>
#include <QWidget>

#include <atomic>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QRadioButton;
class QSpinBox;

namespace pasapas {

class PrintMethods;
class PuzzleSpecBox;

/// What the page that is showing has to print.
struct PrintSubject {
    Sheet sheet;
    Notation notation{};
    Method ticked{}; ///< These two are as in Watch,
    bool shortest = false;
    bool watching = false; ///< which may be the page.
};

/// The form of the print dialog: what goes on paper, with only the options that it has.
class PrintChoices final : public QWidget {
    Q_OBJECT

public:
    /// Long work. It counts the new puzzles that it makes, and gives nothing if it finds too few.
    using Recipe = std::function<std::optional<Printout>(const std::stop_token&, std::atomic<int>& made)>;

    /// It starts from what was `remembered()` last time, if anything.
    PrintChoices(PrintSubject subject, const QString& earlier);

    QString remembered() const;
    /// Why there can be no such pages; or empty.
    QString problem() const;
    Recipe recipe() const;
    QPageSize::PageSizeId paper() const;

private:
    enum Answers : std::uint8_t { AtTheBack, None, Alone };

    void fillLists();
    void restore();
    void practise();
    void showOptions();
    Printout::Options options() const;
    std::optional<Technique> technique() const;
    bool makesNew() const;
    std::optional<ExerciseKind> exercise() const;
    PuzzleSpec newPuzzles() const;

    PrintSubject subject_;
    QJsonObject kept_; ///< What was remembered, and the boards chosen since.
    std::vector<Working> workings_;
    std::uint64_t seed_ = Random::freshSeed(); ///< So that the pages printed are those previewed.
    QFormLayout* form_;
    QRadioButton* position_;
    QRadioButton* worked_;
    QRadioButton* booklet_;
    QRadioButton* sets_;
    QRadioButton* tree_;
    QRadioButton* classSet_;
    QCheckBox* notes_;
    QComboBox* methods_;
    QComboBox* technique_;
    PrintMethods* known_;
    PuzzleSpecBox* graded_; ///< These two show the same board, by turns.
    PuzzleSpecBox* board_;
    QSpinBox* count_;
    QSpinBox* sheets_;
    QSpinBox* pupils_;
    QComboBox* perPage_;
    QComboBox* answers_;
    QLineEdit* title_;
    QCheckBox* nameLine_;
    QCheckBox* labels_;
    QComboBox* paper_;
};

} // namespace pasapas
