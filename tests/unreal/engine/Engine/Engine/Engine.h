// Evidence: SUSS, Tempo.
#pragma once

#include "Engine/EngineTypes.h"

class UWorld;

struct FWorldContext
{
	void SetCurrentWorld(UWorld* World) {}
};

class UEngine
{
public:
	FWorldContext& CreateNewWorldContext(EWorldType::Type WorldType) { return Context; }
	void DestroyWorldContext(UWorld* InWorld) {}

private:
	FWorldContext Context;
};

extern UEngine* GEngine;
