/* Before main, tells Windows to end a crashing program and not to ask anybody about it. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned mode);

#ifndef _MSC_VER
__attribute__((constructor))
#endif
static void yut_no_dialogs(void) {
    SetErrorMode(0x8003); /* No box for a critical error, a crash or a missing file. */
}

#ifdef _MSC_VER
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void (*yut_no_dialogs_first)(void) = yut_no_dialogs;
#endif
