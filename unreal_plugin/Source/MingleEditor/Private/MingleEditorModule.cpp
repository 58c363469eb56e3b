#include "AssetRegistry/AssetRegistryModule.h"
#include "AssetRegistry/IAssetRegistry.h"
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
		// Kept as a name, because classes are gone by the time that the module shuts down.
		GuideClassName = UMingleGuideComponent::StaticClass()->GetFName();
		GUnrealEd->RegisterComponentVisualizer(GuideClassName, MakeShared<FMingleGuideVisualizer>());

		IAssetRegistry& Registry = FModuleManager::LoadModuleChecked<FAssetRegistryModule>("AssetRegistry").Get();
		if (Registry.IsLoadingAssets())
		{
			FilesLoaded = Registry.OnFilesLoaded().AddStatic(&ProvideSocialGroupBlueprint);
		}
		else
		{
			ProvideSocialGroupBlueprint();
		}
	}

	virtual void ShutdownModule() override
	{
		if (GUnrealEd && !GuideClassName.IsNone())
		{
			GUnrealEd->UnregisterComponentVisualizer(GuideClassName);
		}
		if (IAssetRegistry* Registry = IAssetRegistry::Get())
		{
			Registry->OnFilesLoaded().Remove(FilesLoaded);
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

	FName GuideClassName;
	FDelegateHandle FilesLoaded;
};

IMPLEMENT_MODULE(FMingleEditorModule, MingleEditor)
