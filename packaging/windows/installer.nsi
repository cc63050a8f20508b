; Installs for all users. package.sh runs it in a folder that holds the files, and defines VERSION and KILOBYTES.
; Debian's NSIS can make a 64-bit installer; the official one makes a 32-bit installer of the same 64-bit app.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel admin
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Numberyard"
!define PROFILES "Software\Microsoft\Windows NT\CurrentVersion\ProfileList"
!define ADMINISTRATORS "*S-1-5-32-544"
!define SYSTEM "*S-1-5-18"
!define USERS "*S-1-5-32-545"

Name Numberyard
OutFile "numberyard-${VERSION}-windows-setup.exe"
BrandingText "Numberyard ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Numberyard
VIAddVersionKey FileDescription "Numberyard installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Numberyard authors, under the MIT licence"

!define MUI_ICON numberyard.ico
!define MUI_UNICON numberyard.ico
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Hindi
!insertmacro MUI_LANGUAGE Japanese

Var previous

!macro ForAllUsers
    SetRegView 64
    SetShellVarContext all
!macroend

; A kiosk will not close when it is asked, and the records survive its being ended.
!macro EndApp folder
    ${For} $1 1 20
        ${IfNot} ${FileExists} "${folder}\numberyard.exe"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "${folder}\numberyard.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        nsExec::Exec '"$SYSDIR\taskkill.exe" /F /IM numberyard.exe'
        Pop $0
        Sleep 500
    ${Next}
!macroend

; Windows 11 keeps touches of three and four fingers for itself, by a setting of each user's.
!macro FreeFingers hive
    WriteRegDWORD HKU "${hive}\Control Panel\Desktop" TouchGestureSetting 0
!macroend

!macro FreeFingersIn profile
    ExpandEnvStrings $3 "${profile}"
    nsExec::Exec '"$SYSDIR\reg.exe" load HKU\NumberyardSetUp "$3\NTUSER.DAT"'
    Pop $3
    ${If} $3 == 0
        !insertmacro FreeFingers NumberyardSetUp
        nsExec::Exec '"$SYSDIR\reg.exe" unload HKU\NumberyardSetUp'
        Pop $3
    ${EndIf}
!macroend

Section "Numberyard"
    SectionIn RO
    ; The older version's own uninstaller knows its files.
    ${If} $previous != ""
    ${AndIf} ${FileExists} "$previous\uninstall.exe"
        ExecWait '"$previous\uninstall.exe" /S _?=$previous'
        Delete "$previous\uninstall.exe"
        RMDir "$previous"
    ${EndIf}
    !insertmacro EndApp $INSTDIR

    ClearErrors
    SetOutPath $INSTDIR
    File /r "numberyard-${VERSION}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        SetErrorLevel 2
        Abort "The files could not be written to $INSTDIR."
    ${EndIf}
    CreateShortcut "$SMPROGRAMS\Numberyard.lnk" "$INSTDIR\numberyard.exe"
    CreateShortcut "$DESKTOP\Numberyard.lnk" "$INSTDIR\numberyard.exe"

    ; Any user may add files under ProgramData, and so could write a policy. A file that is there already keeps
    ; its owner, since the app heeds only an administrator's.
    CreateDirectory "$APPDATA\Numberyard"
    nsExec::Exec '"$SYSDIR\icacls.exe" "$APPDATA\Numberyard" /setowner ${ADMINISTRATORS}'
    Pop $0
    nsExec::Exec '"$SYSDIR\icacls.exe" "$APPDATA\Numberyard" /reset'
    Pop $0
    nsExec::Exec '"$SYSDIR\icacls.exe" "$APPDATA\Numberyard" /inheritance:r /grant:r ${ADMINISTRATORS}:(OI)(CI)F ${SYSTEM}:(OI)(CI)F ${USERS}:(OI)(CI)RX'
    Pop $0

    WriteRegStr HKLM "${ENTRY}" DisplayName Numberyard
    WriteRegStr HKLM "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${ENTRY}" DisplayIcon "$INSTDIR\numberyard.exe"
    WriteRegStr HKLM "${ENTRY}" Publisher "The Numberyard authors"
    WriteRegStr HKLM "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKLM "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKLM "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKLM "${ENTRY}" NoModify 1
    WriteRegDWORD HKLM "${ENTRY}" NoRepair 1

    ; For a board's room. The app listens only while one is open, and a pupil could not answer Windows' question.
    ; Windows calls most school Wi-Fi public, so the rule is for every profile, but only for private addresses.
    nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name=Numberyard dir=in action=allow program="$INSTDIR\numberyard.exe" remoteip=localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16'
    Pop $0
SectionEnd

Section /o "Kiosk: no Windows touch gestures" KIOSK
    ; Those who are signed in, those who are not, and those to come.
    ${For} $1 0 9999
        EnumRegKey $2 HKLM "${PROFILES}" $1
        ${If} $2 == ""
            ${Break}
        ${EndIf}
        EnumRegKey $3 HKU "$2\Control Panel" 0
        ${If} $3 != ""
            !insertmacro FreeFingers $2
        ${Else}
            ReadRegStr $2 HKLM "${PROFILES}\$2" ProfileImagePath
            !insertmacro FreeFingersIn $2
        ${EndIf}
    ${Next}
    ReadRegStr $2 HKLM "${PROFILES}" Default
    !insertmacro FreeFingersIn $2
SectionEnd

Function .onInit
    ${IfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "Numberyard needs 64-bit Windows." /SD IDOK
        Abort
    ${EndIf}
    !insertmacro ForAllUsers
    ReadRegStr $previous HKLM "${ENTRY}" InstallLocation
    ; It is empty unless /D= was given.
    ${If} $INSTDIR == ""
        StrCpy $INSTDIR $previous
    ${EndIf}
    ${If} $INSTDIR == ""
        StrCpy $INSTDIR "$PROGRAMFILES64\Numberyard"
    ${EndIf}
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /KIOSK $1
    ${IfNot} ${Errors}
        SectionSetFlags ${KIOSK} ${SF_SELECTED}
    ${EndIf}
FunctionEnd

; The records and the policy stay.
Section Uninstall
    !insertmacro ForAllUsers
    !insertmacro EndApp $INSTDIR
    !include removal.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Numberyard.lnk"
    Delete "$DESKTOP\Numberyard.lnk"
    DeleteRegKey HKLM "${ENTRY}"
    nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=Numberyard program="$INSTDIR\numberyard.exe"'
    Pop $0
SectionEnd
