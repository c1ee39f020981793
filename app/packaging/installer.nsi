; The installer for Windows. scripts/package-windows defines STAGE, ICON, VERSION and OUTPUT.
; It installs for one user, so a pupil or a teacher needs no administrator.
Target amd64-unicode
Name "Pas a Pas"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Pas a Pas"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Pas a Pas ${VERSION}"

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pasapas.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Catalan
!insertmacro MUI_LANGUAGE SpanishInternational

LangString GameFile ${LANG_ENGLISH} "Pas a Pas game"
LangString GameFile ${LANG_CATALAN} "Partida de Pas a Pas"
LangString GameFile ${LANG_SPANISHINTERNATIONAL} "Partida de Pas a Pas"

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\PasAPas"

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pas a Pas.lnk" "$INSTDIR\pasapas.exe"

    WriteRegStr HKCU "${CLASSES}\.pasapas" "" "PasAPas.Game"
    WriteRegStr HKCU "${CLASSES}\PasAPas.Game" "" "$(GameFile)"
    WriteRegStr HKCU "${CLASSES}\PasAPas.Game\DefaultIcon" "" "$INSTDIR\pasapas.exe,0"
    WriteRegStr HKCU "${CLASSES}\PasAPas.Game\shell\open\command" "" '"$INSTDIR\pasapas.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${LISTING}" DisplayName "Pas a Pas"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\pasapas.exe,0"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; The player's games, progress and settings are elsewhere, and stay.
Section Uninstall
    Delete "$SMPROGRAMS\Pas a Pas.lnk"
    Delete "$INSTDIR\pasapas.exe"
    Delete "$INSTDIR\pasapas-cli.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\doc"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${CLASSES}\.pasapas"
    DeleteRegKey HKCU "${CLASSES}\PasAPas.Game"
    DeleteRegKey HKCU "${LISTING}"
    ${NotifyShell_AssocChanged}
SectionEnd
