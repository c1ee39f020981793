#include "ui/shell/new_game_dialog.h"

#include "core/explain/names.h"
#include "ui/shell/aim_box.h"
#include "ui/shell/board_chooser.h"
#include "ui/shell/grade_button.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPushButton>

namespace pasapas {
namespace {

QPushButton* newDialogButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    return button;
}

} // namespace

NewGameDialog::NewGameDialog(QWidget* window, const PuzzleSpec& last, Technique justBeyond)
    : QDialog(window), wanted_(last), aim_(new AimBox(justBeyond)), boardArea_(new QVBoxLayout)
{
    setWindowTitle(tr("New game"));
    QLabel* question = newTitle("howHard");
    question->setText(tr("How hard do you want it?"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(12);
    layout->addWidget(question);
    layout->addLayout(makeGrades(), 1);
    layout->addLayout(boardArea_);

    if (last.variant == Variant())
        boardArea_->addWidget(makeClassicRow());
    else
        showBoards();
    layout->addWidget(aim_);
    connect(aim_, &AimBox::chosen, this, &NewGameDialog::refresh);
    addButtons(*layout);
    refresh();
    grades_[static_cast<int>(spec().grade)]->setFocus();
}

QLayout* NewGameDialog::makeGrades()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    auto* group = new QButtonGroup(this);
    grades_.reserve(allGrades.size());
    for (const Grade grade : allGrades) {
        auto* button = new GradeButton(grade);
        grades_.push_back(button);
        group->addButton(button);
        row->addWidget(button, 1);
        connect(button, &GradeButton::toggled, this, [this, grade](bool on) {
            // A grade that only stands in for the one wanted is not the player's choice.
            if (!on || grade == spec().grade)
                return;
            wanted_.grade = grade;
            refresh();
        });
        connect(button, &GradeButton::doubleClicked, this, &NewGameDialog::start);
    }
    return row;
}

QWidget* NewGameDialog::makeClassicRow()
{
    QLabel* classic = newMutedLabel("classicBoard", false);
    classic->setText(tr("The board is the classic 9×9 sudoku."));
    QPushButton* others = newDialogButton("otherBoards", tr("Other &boards and sizes"));
    others->setAccessibleDescription(classic->text());
    auto* row = new QWidget;
    row->setLayout(newRow({classic, others, nullptr}));
    row->layout()->setContentsMargins({});
    connect(others, &QPushButton::clicked, this, [this, row] {
        const int before = height();
        showBoards();
        boards_->show();
        boards_->focusChosenKind();
        row->hide();
        // It grows about its middle, so that its buttons stay on a small screen.
        layout()->activate();
        resize(size().expandedTo(sizeHint()));
        move(x(), std::max(parentWidget()->y(), y() - (height() - before) / 2));
    });
    return row;
}

void NewGameDialog::showBoards()
{
    boards_ = new BoardChooser(wanted_.variant);
    boardArea_->addWidget(boards_);
    // A widget that is added late would come last for Tab.
    QWidget* previous = grades_.back();
    for (QWidget* control : boards_->findChildren<QWidget*>())
        if (control->focusPolicy() != Qt::NoFocus && control->window() == this && control->isVisibleTo(boards_))
            setTabOrder(std::exchange(previous, control), control);
    connect(boards_, &BoardChooser::chosen, this, [this] {
        wanted_.variant = boards_->variant();
        refresh();
    });
}

void NewGameDialog::addButtons(QBoxLayout& layout)
{
    daily_ = newDialogButton("playDaily", {});
    daily_->setToolTip(tr("Today's puzzle is a classic one, the same for everyone."));
    QPushButton* type = newDialogButton("typeOneIn", tr("T&ype one in"));
    type->setToolTip(tr("Copy a puzzle from a newspaper or a book."));
    QPushButton* open = newDialogButton("openFile", tr("&Open a file or a photo…"));
    for (QPushButton* button : {daily_, type, open})
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    connect(daily_, &QPushButton::clicked, this, [this] { emit dailyChosen(spec().grade); });
    connect(type, &QPushButton::clicked, this, &NewGameDialog::typingChosen);
    connect(open, &QPushButton::clicked, this, &NewGameDialog::fileChosen);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = newDialogButton("startGame", tr("Start playing"));
    buttons->addButton(play, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout.addLayout(newRow({daily_, type, open, nullptr, buttons}));
    // Only once it is in the dialog, or Enter would not come back to it from the other buttons.
    play->setDefault(true);
}

void NewGameDialog::start()
{
    accept();
    PuzzleSpec chosen = (wanted_.variant == Variant() ? aim_->spec() : std::nullopt).value_or(spec());
    chosen.symmetry = wanted_.symmetry;
    emit specChosen(chosen);
}

PuzzleSpec NewGameDialog::spec() const
{
    PuzzleSpec nearest = wanted_;
    nearest.grade = std::ranges::min(wanted_.variant.grades(), {}, [this](Grade grade) {
        return std::abs(static_cast<int>(grade) - static_cast<int>(wanted_.grade));
    });
    return nearest;
}

void NewGameDialog::refresh()
{
    const Grade chosen = spec().grade;
    const std::vector<Grade> offered = wanted_.variant.grades();
    for (const Grade grade : allGrades)
        grades_[static_cast<int>(grade)]->setOffered(std::ranges::count(offered, grade) > 0);
    grades_[static_cast<int>(chosen)]->setChecked(true);
    // Techniques and ratings are made for on the classic board alone.
    aim_->setEnabled(wanted_.variant == Variant());
    for (GradeButton* button : aim_->isEnabled() && aim_->spec() ? grades_ : std::vector<GradeButton*>())
        button->setEnabled(false);
    //: %1 is a grade, such as Easy.
    daily_->setText(tr("&Today's puzzle (%1)").arg(Names::grade(chosen)));
}

} // namespace pasapas
