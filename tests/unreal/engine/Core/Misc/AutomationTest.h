// Evidence: Cesium, SUSS, Tempo.
#pragma once

#include "CoreMinimal.h"

enum class EAutomationTestFlags
{
	EditorContext = 1,
	ProductFilter = 2
};

constexpr EAutomationTestFlags operator|(EAutomationTestFlags A, EAutomationTestFlags B)
{
	return static_cast<EAutomationTestFlags>(static_cast<int32>(A) | static_cast<int32>(B));
}

class FAutomationTestBase
{
public:
	FAutomationTestBase(const char* Name, EAutomationTestFlags Flags);
	virtual ~FAutomationTestBase() = default;
	virtual bool RunTest(const FString& Parameters) = 0;

	bool TestTrue(const TCHAR* What, bool bValue);
	bool TestEqual(const TCHAR* What, int32 Actual, int32 Expected) { return TestEqual(What, Actual, Expected, 0.0); }
	bool TestEqual(const TCHAR* What, double Actual, double Expected, double Tolerance);
};

#define IMPLEMENT_SIMPLE_AUTOMATION_TEST(Class, Name, Flags)                                                           \
	class Class : public FAutomationTestBase                                                                           \
	{                                                                                                                  \
	public:                                                                                                            \
		Class()                                                                                                        \
			: FAutomationTestBase(Name, Flags)                                                                         \
		{                                                                                                              \
		}                                                                                                              \
		bool RunTest(const FString& Parameters) override;                                                              \
	};                                                                                                                 \
	static Class Class##Instance;
