#include "AssetRegistry/AssetRegistryModule.h"
#include "MingleStimulusComponent.h"
#include "Editor/UnrealEdEngine.h"
#include "Engine/Blueprint.h"
#include "Engine/BlueprintGeneratedClass.h"
#include "FileHelpers.h"
#include "Kismet2/KismetEditorUtilities.h"
#include "MingleGuideComponent.h"
#include "MingleGuideVisualizer.h"
#include "Misc/PackageName.h"
#include "Modules/ModuleManager.h"
#include "SocialGroup.h"
#include "UObject/Package.h"
#include "UnrealEdGlobals.h"

DEFINE_LOG_CATEGORY_STATIC(LogMingleEditor, Log, All);

class FMingleEditorModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		if (IsRunningCommandlet() || !GUnrealEd)
		{
			return;
		}
		// Kept as names, because classes are gone by the time that the module shuts down.
		GuideClassNames = {
			UMingleGuideComponent::StaticClass()->GetFName(), UMingleStimulusComponent::StaticClass()->GetFName()};
		for (const FName& Name : GuideClassNames)
		{
			GUnrealEd->RegisterComponentVisualizer(Name, MakeShared<FMingleGuideVisualizer>());
		}

		// Now, and not after the asset scan: a start-up map that loads without the class loses its groups.
		ProvideSocialGroupBlueprint();
	}

	virtual void ShutdownModule() override
	{
		for (int32 Index = 0; GUnrealEd && Index < GuideClassNames.Num(); ++Index)
		{
			GUnrealEd->UnregisterComponentVisualizer(GuideClassNames[Index]);
		}
	}

private:
	/** The asset is made here rather than shipped, because a saved asset opens in no older engine. */
	static void ProvideSocialGroupBlueprint()
	{
		const FString PackageName = TEXT("/Mingle/Blueprints/SocialGroups/SocialGroupBP");
		if (FPackageName::DoesPackageExist(PackageName) || FindPackage(nullptr, *PackageName))
		{
			return;
		}
		UPackage* Package = CreatePackage(*PackageName);
		UBlueprint* Blueprint =
			FKismetEditorUtilities::CreateBlueprint(ASocialGroup::StaticClass(), Package, TEXT("SocialGroupBP"),
				BPTYPE_Normal, UBlueprint::StaticClass(), UBlueprintGeneratedClass::StaticClass(), NAME_None);
		if (Blueprint)
		{
			FKismetEditorUtilities::CompileBlueprint(Blueprint);
			FAssetRegistryModule::AssetCreated(Blueprint);
			Blueprint->MarkPackageDirty();
		}
		if (!Blueprint || !UEditorLoadingAndSavingUtils::SavePackages({Package}, true))
		{
			UE_LOG(LogMingleEditor, Warning,
				TEXT("Could not save %s. Make the plugin's Content folder writable, or place the C++ class Social "
					 "Group, which does the same."),
				*PackageName);
		}
	}

	TArray<FName> GuideClassNames;
};

IMPLEMENT_MODULE(FMingleEditorModule, MingleEditor)
